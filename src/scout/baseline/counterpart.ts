import { Site } from '../frontier/site.js';

/** Where the head's routes are on the base. Previews often lie in a folder, such as `/pr-12/` beside `/`. */
export class Counterpart {
  readonly head: Site;
  readonly base: Site;
  readonly isShifted: boolean;

  constructor(head: Site, baseUrl: string) {
    const given = new Site(baseUrl);
    // A bare origin says only where the base is, and not where in it to start.
    this.isShifted = head.folder !== given.folder && (given.origin === head.origin || given.folder !== '/');
    this.head = head;
    this.base = this.isShifted ? given : new Site(given.urlOf(head.startRoute));
  }

  onBase(route: string): string {
    const { folder } = this.head;
    if (!this.isShifted) return route;
    if (route === this.head.startRoute) return this.base.startRoute;
    return route.startsWith(folder) ? this.base.folder + route.slice(folder.length) : route;
  }

  /** A step or an expectation, with the routes and paths that it names moved. */
  move<T extends object>(part: T): T {
    const moved = Object.entries(part).flatMap(([name, value]: [string, unknown]) =>
      ['route', 'url'].includes(name) && typeof value === 'string' ? [[name, this.onBase(value)] as const] : [],
    );
    return { ...part, ...Object.fromEntries(moved) };
  }
}
