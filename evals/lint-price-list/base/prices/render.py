def money(cents):
    return f"{cents // 100}.{cents % 100:02}"


def lines(items):
    return [f"{item.name}: {money(item.cents)}" for item in items]
