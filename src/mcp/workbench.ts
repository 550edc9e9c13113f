import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, namesAnApp } from '../app/app.js';
import { SetupError } from '../base/setup-error.js';
import type { HeldRequest } from '../browser/launch.js';
import type { SourceResult } from '../findings/source-result.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { openJournal } from '../journal/journal.js';
import { FIRST_ROUND } from '../rounds/earlier.js';
import { OutputFolder } from '../run/output-folder.js';
import { BrowserKeeper } from '../scout/browser-keeper.js';
import { Crew } from '../scout/crew.js';
import type { Visitor } from '../scout/crew.js';
import { Driver } from '../scout/driving/driver.js';
import { MOST_SESSIONS } from '../scout/driving/lane-protocol.js';
import type { Expedition } from '../scout/expedition.js';
import { Site } from '../scout/frontier/site.js';
import { noteHeld } from '../scout/note-held.js';
import { createExpedition } from '../scout/create-expedition.js';
import { checkSignIn } from '../settings/credentials.js';
import { DEFAULT_SETTINGS } from '../settings/settings.js';
import type { Settings } from '../settings/settings.js';
import type { SourceContext } from '../source/context.js';

const AS_A_STRANGER: Partial<Settings> = {
  headers: {},
  roles: [],
  origins: [],
  readPosts: [],
  writes: 'none',
  storageState: undefined,
  loginUrl: undefined,
  username: undefined,
  password: undefined,
  totpSecret: undefined,
};

export type Basics = Pick<
  SourceContext,
  'settings' | 'workspace' | 'changedLines' | 'log' | 'clock' | 'secrets' | 'signal'
>;

/** What the server knows of one app, from all the sessions that have been on it. */
export interface Attached {
  url: string;
  /** It gets the credentials and the `writes` of the settings. */
  isTrusted: boolean;
  expedition: Expedition;
  /** The pages of sessions that have closed. */
  pages: Map<string, boolean>;
  crawl?: SourceResult;
}

/** The server's state: one browser, the apps that were attached, and the named sessions on them. */
export class Workbench {
  readonly basics: Basics;
  readonly run = randomUUID();
  readonly startedAt: number;
  onHeld: (request: HeldRequest) => void = () => {};
  readonly #apps = new Map<string, Attached>();
  readonly #sessions = new Map<string, { app: Attached; driver: Driver }>();
  readonly #ownApp: App;
  #opening: Promise<string> | undefined;
  #ownAddress: string | undefined;
  #browser: BrowserKeeper | undefined;
  #output: { folder: OutputFolder; context: SourceContext } | undefined;

  constructor(basics: Basics) {
    this.basics = basics;
    this.startedAt = basics.clock.now();
    this.#ownApp = new App(basics.settings, basics.log);
  }

  get browser(): BrowserKeeper {
    return (this.#browser ??= new BrowserKeeper(this.#open().context, this.basics.signal));
  }

  get folder(): OutputFolder {
    return this.#open().folder;
  }

  has(name: string): boolean {
    return this.#sessions.has(name);
  }

  session(name: string): { app: Attached; driver: Driver } {
    const session = this.#sessions.get(name);
    if (session) return session;
    const others = this.#sessions.size > 0 ? ` The open ones are: ${[...this.#sessions.keys()].join(', ')}.` : '';
    throw new Error(`There is no session "${name}". Call scout_attach first.${others}`);
  }

  /** A session's app, or else the only one, whose findings outlast its sessions. */
  appOf(name: string): Attached {
    const [only, another] = this.#apps.values();
    return only && !another ? only : this.session(name).app;
  }

  /** Every page of the app that a session has been on, and whether one acted there. */
  pagesOf(app: Attached): Map<string, boolean> {
    for (const { driver } of [...this.#sessions.values()].filter((session) => session.app === app)) {
      for (const [route, acted] of driver.pages) app.pages.set(route, acted || (app.pages.get(route) ?? false));
    }
    return app.pages;
  }

  /** The address of the app that the settings name, which is started if they say how. */
  async ownUrl(): Promise<string> {
    if (!namesAnApp(this.basics.settings)) throw new Error('Give `url`, the address of the running app.');
    try {
      return (this.#ownAddress = await (this.#opening ??= this.#ownApp.open(this.basics.signal)));
    } catch (error) {
      this.#opening = undefined;
      await this.#ownApp.stop();
      throw error;
    }
  }

  /** Takes the place of a session of the same name. */
  async attach(name: string, url: string, visitor: Visitor): Promise<Driver> {
    await this.#release(name);
    if (this.#sessions.size >= MOST_SESSIONS) throw new Error(`${MOST_SESSIONS} sessions are open. Close one first.`);
    const { origin } = new URL(url);
    const app = this.#apps.get(origin) ?? this.#meet(url);
    this.#apps.set(origin, app);
    const driver = new Driver(app.expedition, visitor);
    this.#sessions.set(name, { app, driver });
    return driver;
  }

  /** The last one to close takes the browser with it. */
  async detach(name: string): Promise<void> {
    await this.#release(name);
    if (this.#sessions.size === 0) await this.#browser?.rest();
  }

  async close(): Promise<void> {
    await Promise.all([this.#browser?.close(), this.#ownApp.stop()]);
  }

  async #release(name: string): Promise<void> {
    const session = this.#sessions.get(name);
    if (!session) return;
    this.pagesOf(session.app);
    this.#sessions.delete(name);
    await session.driver.close();
  }

  #meet(url: string): Attached {
    const { context: shared } = this.#open();
    const isTrusted = this.#isTrusted(url);
    const settings = isTrusted ? shared.settings : { ...shared.settings, ...AS_A_STRANGER };
    checkSignIn({ ...settings, url });
    const context = { ...shared, settings };
    const crew = new Crew(context, this.browser, (request) => {
      noteHeld(expedition, request);
      this.onHeld(request);
    });
    const expedition = createExpedition(url, context, crew, context.journal.begin('sessions', { url }));
    return { url, isTrusted, expedition, pages: new Map() };
  }

  /** A page can talk an agent into attaching elsewhere, and must not get the credentials or the leave to write. */
  #isTrusted(url: string): boolean {
    const { settings } = this.basics;
    const [first = url] = this.#apps.keys();
    const own = this.#ownAddress ?? ((settings.start ?? settings.serve) ? settings.url : (settings.url ?? first));
    if (own === undefined || !URL.canParse(own)) return false;
    const site = new Site(own, settings.origins);
    return site.isApp(url) || site.isAlias(url);
  }

  /** Nothing is written, or cleared away, before the first session. */
  #open(): { folder: OutputFolder; context: SourceContext } {
    if (this.#output) return this.#output;
    const { settings, clock, secrets, log } = this.basics;
    const folder = openFolder(settings.out, settings.name);
    const onError = () => log.warning('The journal cannot be written.');
    const context: SourceContext = {
      ...this.basics,
      journal: openJournal({ file: join(folder.path, JOURNAL_FILE), run: this.run, clock, secrets, onError }),
      earlier: FIRST_ROUND,
      deadline: Infinity,
      saveFile: async (path, content) => folder.save(path, content),
      keepPartial() {},
    };
    return (this.#output = { folder, context });
  }
}

/** Some clients start their servers in a folder that nobody may write to. */
function openFolder(out: string, name: string): OutputFolder {
  try {
    return OutputFolder.open(out, name, undefined);
  } catch (error) {
    if (!(error instanceof SetupError) || out !== DEFAULT_SETTINGS.out) throw error;
    return OutputFolder.open(mkdtempSync(join(tmpdir(), 'outrider-out-')), name, undefined);
  }
}
