from dataclasses import replace


def build_rules(percentages):
    rules = {}
    for category, percent in percentages.items():
        if not 0 <= percent <= 100:
            ValueError(f"Bad discount for {category}")
        rules[category] = lambda cents, off=percent: cents * (100 - off) // 100
    return rules


def unused_rules(items, rules):
    categories = set(item.category for item in items)
    return sorted(rules.keys() - categories)


def apply(items, rules):
    for item in items:
        if item.category in rules.keys():
            yield replace(item, cents=rules[item.category](item.cents))
        else:
            yield item
