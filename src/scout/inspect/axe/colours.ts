import type { SceneTools } from '../probes/scene.js';

export type ColourTools = SceneTools & ReturnType<typeof colourTools>;

/**
 * Runs in the page. To measure one colour, axe first maps every box on the page, which is half of its time.
 * These tools settle the plain cases that pass, so that most pages never need that map.
 */
export function colourTools(kit: SceneTools) {
  const TRANSPARENT = 'rgba(0, 0, 0, 0)';
  const backdrops = new Map<Element, string>();

  /** What the element and its ancestors paint behind its text. A lone `rgb(…)` is one solid colour. */
  function backdropOf(element: Element | null): string {
    if (!element)
      return kit.styleOf(document.documentElement).colorScheme.includes('dark') ? 'canvas' : 'rgb(255, 255, 255)';
    let layers = backdrops.get(element);
    if (layers === undefined) {
      const { backgroundColor, backgroundImage, opacity } = kit.styleOf(element);
      layers = backdropOf(kit.parentOf(element));
      if (backgroundColor.startsWith('rgb(') && !layers.includes('opacity')) layers = backgroundColor;
      else if (backgroundColor !== TRANSPARENT) layers += ` under ${backgroundColor}`;
      if (backgroundImage !== 'none') layers += ' image';
      if (opacity !== '1') layers += ` opacity ${opacity}`;
      backdrops.set(element, layers);
    }
    return layers;
  }

  const floatingPaint = kit.once(() =>
    kit
      .allElements()
      .filter((at) => kit.isOutOfFlow(at) && kit.styleOf(at).backgroundColor !== TRANSPARENT && kit.isVisible(at))
      .map((element) => ({ element, rect: element.getBoundingClientRect() })),
  );

  /** Nothing but its own ancestors is painted where the element stands. */
  function standsClear(element: Element): boolean {
    if (floatingPaint().length === 0) return true;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return !floatingPaint().some(({ element: other, rect }) => {
      const overlaps = rect.left < right && rect.right > left && rect.top < bottom && rect.bottom > top;
      return overlaps && !kit.lineage(element).includes(other);
    });
  }

  /** WCAG's ratio; NaN unless both colours are solid. */
  function contrast(one: string, other: string): number {
    const luminance = (colour: string) => {
      const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1) ?? [];
      const [r = NaN, g = NaN, b = NaN] = channels
        .map((channel) => Number(channel) / 255)
        .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const ratio = luminance(one) / luminance(other);
    return Math.max(ratio, 1 / ratio);
  }

  /** All that the contrast of an element's text rests on, spelt out so that it means the same on every page. */
  function lookOf(element: Element): string {
    const { webkitTextFillColor, textShadow } = kit.styleOf(element);
    return `${webkitTextFillColor} ${textShadow} needs ${neededBy(element)} on ${backdropOf(element)}`;
  }

  function neededBy(element: Element): number {
    const { fontSize, fontWeight } = kit.styleOf(element);
    return parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.67 : 24) ? 3 : 4.5;
  }

  /** Either it passes, or it stands on a picture, where axe gives no verdict. */
  function cannotFailContrast(element: Element): boolean {
    const { webkitTextFillColor, textShadow } = kit.styleOf(element);
    if (backdropOf(element).includes('image')) return true;
    return textShadow === 'none' && contrast(webkitTextFillColor, backdropOf(element)) >= neededBy(element);
  }

  /** Whether the colour that axe measured behind the element, as `#rrggbb`, is the one that its look names. */
  function explains(element: Element, measured: string): boolean {
    const channels = [1, 3, 5].map((at) => parseInt(measured.slice(at, at + 2), 16));
    return backdropOf(element) === `rgb(${channels.join(', ')})` && standsClear(element);
  }

  function isPlainlyALink(link: Element): boolean {
    const block =
      kit
        .lineage(link)
        .slice(1)
        .find((at) => kit.styleOf(at).display !== 'inline') ?? link;
    const [own, around] = [kit.styleOf(link), kit.styleOf(block)];
    return own.textDecorationLine !== around.textDecorationLine || contrast(own.color, around.color) >= 3;
  }

  return { lookOf, standsClear, cannotFailContrast, explains, isPlainlyALink };
}
