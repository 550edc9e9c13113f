import type { Kit } from '../../browser/page-kit.js';

/** What a page offers to someone who wants to sign in. Elements are given as selectors. */
export interface SignInForm {
  username?: string | undefined;
  password?: string | undefined;
  /** One field, or one for each digit. */
  code: string[];
  submit?: string | undefined;
  /** A "Sign in" link or button. */
  wayIn?: string | undefined;
  /** Text that may be the page's objection. */
  complaints: string[];
  hasCaptcha: boolean;
}

/** Runs in the page. */
export function readSignInForm(kit: Kit): SignInForm {
  const SIGN_IN =
    /\b(?:log|sign)[ -]?(?:in|on)\b|anmeld|einloggen|connexion|connecter|iniciar sesi|entrar|войти|登录|ログイン/i;
  const GO_ON = /^(?:next|continue|submit|verify|confirm|weiter|suivant|siguiente)\b/i;
  const OTHER_WAY = /\b(?:with|using|via) (?!(?:an? |your )?(?:e-?mail|password|username))|forgot|resend|passkey/i;
  const SIGN_UP = /sign[ -]?up|regist|create (?:an? |your )?account|subscribe|change|update|save|delete|reset/i;
  const USER = /user|e-?mail|login|account|identif|benutzer/i;
  const CODE = /otp|2fa|mfa|one.?time|two.?factor|authenticat|verification|security.?code|digit|^\W*(?:code|token)\b/i;
  const OBJECTS = /incorrect|invalid|wrong|fail|not (?:match|found|valid|recogni)|locked|denied|too many|try again/i;
  const CAPTCHA =
    'iframe:is([src*=captcha], [src*=turnstile]), .g-recaptcha, .h-captcha, .cf-turnstile, [name*=captcha]';

  const documents = [document, ...[...document.querySelectorAll('iframe')].flatMap((at) => at.contentDocument ?? [])];
  const shown = documents.flatMap((root) => kit.elements(root)).filter(kit.isVisible);
  const among = (selector: string) => shown.filter((element) => element.matches(selector));
  const wordsOf = (field: Element) =>
    [...['name', 'id', 'autocomplete', 'type'].map((name) => field.getAttribute(name)), kit.labelOf(field)].join(' ');
  const scopeOf = (field: Element) => kit.closest(field, 'form, dialog, [role=dialog]');
  const beside = (field: Element, elements: Element[]) => elements.filter((at) => scopeOf(at) === scopeOf(field));

  const buttons = among('button, input:is([type=submit], [type=image]), [role=button]').filter(
    (button) => !OTHER_WAY.test(kit.labelOf(button)),
  );
  const inputs = among('input:not(:disabled, [readonly])');
  const typed = inputs.filter((field) => /^(?:text|email|tel|number)$/.test((field as HTMLInputElement).type));
  const secret = inputs.filter((field) => field.matches('[type=password]:not([autocomplete=one-time-code])'));

  function submitFor(field: Element): Element | undefined {
    const own = beside(field, buttons);
    const saying = (words: RegExp) => own.find((button) => words.test(kit.labelOf(button)));
    const byType = scopeOf(field) && own.find((button) => (button as HTMLButtonElement).type === 'submit');
    return saying(SIGN_IN) ?? saying(GO_ON) ?? byType;
  }

  /** A form that registers, or changes a password, must never be sent. */
  function signsIn(field: Element): boolean {
    const label = kit.labelOf(submitFor(field) ?? field);
    return beside(field, secret).length <= 1 && (SIGN_IN.test(label) || !SIGN_UP.test(label));
  }

  /** A lone address field may as well be for a newsletter. */
  function isFirstStep(field: Element): boolean {
    const around = [document.title, location.href, ...among('h1, h2').map(kit.labelOf)].join(' ');
    const label = kit.labelOf(submitFor(field) ?? field);
    return USER.test(wordsOf(field)) && (SIGN_IN.test(label) || (SIGN_IN.test(around) && signsIn(field)));
  }

  const digits = typed.filter((field) => field.matches('[maxlength="1"]'));
  const isCode = (field: Element) => CODE.test(wordsOf(field)) && !USER.test(field.getAttribute('name') ?? '');
  const code = digits.length >= 6 ? digits : typed.filter(isCode).slice(0, 1);
  const password = secret.find(signsIn);
  const names = typed.filter((field) => !code.includes(field));
  const near = password ? beside(password, names) : [];
  const username = password
    ? (near.find((field) => USER.test(wordsOf(field))) ?? (scopeOf(password) ? near[0] : near.at(-1)))
    : names.find(isFirstStep);
  const last = password ?? code[0] ?? username;

  const wayIn = [...among('a[href]'), ...buttons].find((control) => {
    const label = kit.labelOf(control);
    return label.length < 40 && SIGN_IN.test(label) && !/déconnexion/i.test(label);
  });
  const alerts = among('[role=alert], [class*=error i], [class*=danger], [class*=invalid], [id*=error i]')
    .filter((element) => !element.querySelector('input'))
    .map((element) => (element as HTMLElement).innerText);
  const lines = documents.flatMap(({ body }) => body?.innerText.split('\n') ?? []).filter((line) => OBJECTS.test(line));
  const selectorOf = (element: Element | undefined) => element && kit.selectorOf(element);
  return {
    username: selectorOf(username),
    password: selectorOf(password),
    code: code.map(kit.selectorOf),
    submit: selectorOf(last && submitFor(last)),
    wayIn: selectorOf(wayIn),
    complaints: [...alerts, ...lines].map((text) => kit.tidy(text, 200)).filter((text) => text.length > 3),
    hasCaptcha: among(CAPTCHA).length > 0,
  };
}
