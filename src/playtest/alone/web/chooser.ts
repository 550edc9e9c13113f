import { Quotas } from '../../../scout/controls/quotas.js';
import { hazardOfControl } from '../../../scout/controls/control.js';
import type { Control } from '../../../scout/controls/control.js';
import type { Offer } from '../../../scout/controls/state.js';
import type { Form } from '../../../scout/forms/form.js';
import { checksPassword, hazardOfForm } from '../../../scout/forms/purpose.js';
import { namesFile } from '../../../scout/frontier/bounds.js';
import type { Bounds } from '../../../scout/frontier/bounds.js';
import { pathTemplateOf } from '../../../scout/frontier/template.js';
import type { Dice } from '../dice.js';

/** So that one busy page does not use up a persona's patience. */
const CONTROLS_PER_STAY = 8;
const STARTS = /^\W*(?:start|play|begin|new game|get started|(?:click|tap|press) to (?:start|play|begin))\b/i;

export type Choice = { form: Form } | { control: Control } | { route: string };

/** Decides what a persona does next, by the scout's measure of what is new and harmless. It only reads offers. */
export class Chooser {
  readonly #bounds: Bounds;
  readonly #dice: Dice;
  readonly #quotas = new Quotas();
  /** The kinds of page that were reached or tried. */
  readonly #known = new Set<string>();
  /** Pages that had more to try when they were left, and those that links led to. */
  readonly #unfinished = new Set<string>();
  readonly #linked = new Map<string, string>();
  #stay = { template: '', choices: 0 };

  constructor(bounds: Bounds, dice: Dice) {
    this.#bounds = bounds;
    this.#dice = dice;
  }

  /** A button that starts a game, once. */
  starter(route: string, { controls }: Offer): Control | undefined {
    return controls.find(
      (control) =>
        STARTS.test(control.label) &&
        control.url === undefined &&
        !hazardOfControl(control) &&
        this.#quotas.takeControl(control, route),
    );
  }

  next(route: string, offer: Offer): Choice | undefined {
    const template = pathTemplateOf(route);
    this.#known.add(template);
    if (this.#stay.template !== template) this.#stay = { template, choices: 0 };
    const controls = this.#dice.shuffled(offer.controls.filter((control) => this.#mayOperate(control)));
    const links = controls.flatMap((control) => {
      const target = this.#targetOf(control);
      return target === undefined ? [] : [{ control, target, leadsTo: pathTemplateOf(target) }];
    });
    for (const { target, leadsTo } of links) if (!this.#linked.has(leadsTo)) this.#linked.set(leadsTo, target);

    const link = links.find(({ leadsTo }) => !this.#known.has(leadsTo));
    const hasStayed = link !== undefined && this.#stay.choices++ >= CONTROLS_PER_STAY;
    const here = hasStayed ? undefined : this.#onPage(route, { ...offer, controls });
    if (here) return here;
    if (hasStayed) this.#unfinished.add(route);
    if (!link) return this.elsewhere();
    this.#known.add(link.leadsTo);
    return { control: link.control };
  }

  /** A page with something left to try, when the present one has nothing. */
  elsewhere(): { route: string } | undefined {
    const [template, target] = [...this.#linked].find(([kind]) => !this.#known.has(kind)) ?? [];
    if (template !== undefined) this.#known.add(template);
    const route = target ?? [...this.#unfinished][0];
    if (route === undefined) return undefined;
    this.#unfinished.delete(route);
    return { route };
  }

  /** The page had to be loaded anew or left before its turn was over. */
  comeBackTo(route: string): void {
    if (this.#quotas.take(`return ${route}`, CONTROLS_PER_STAY)) this.#unfinished.add(route);
  }

  #onPage(route: string, { forms, controls }: Offer): Choice | undefined {
    const form = forms.find(
      (at) => !hazardOfForm(at, route) && !checksPassword(at) && this.#quotas.take(`form ${at.identity}`),
    );
    if (form) return { form };
    const rank = ({ isInDialog, setting }: Control) => (isInDialog ? 0 : setting === 'frame' ? 2 : 1);
    const control = controls
      .filter(({ kind }) => kind !== 'link')
      .sort((a, b) => rank(a) - rank(b))
      .find((at) => this.#quotas.takeControl(at, route));
    return control && { control };
  }

  #mayOperate(control: Control): boolean {
    return !hazardOfControl(control) && (control.url === undefined || this.#targetOf(control) !== undefined);
  }

  #targetOf({ url }: Control): string | undefined {
    const route = url === undefined ? undefined : this.#bounds.site.routeOf(url);
    return route === undefined || this.#bounds.barrierTo(route) || namesFile(route) ? undefined : route;
  }
}
