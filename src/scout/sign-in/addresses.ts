/** Pages that surround a sign-in form and say nothing about the app behind it. `/authors` is not one. */
export const AROUND_SIGN_IN =
  /log-?in|sign[-_]?(?:in|up|on)|regist|forgot|passw|reset|recover|auth(?!or(?!i[sz]))|confirm|unlock|privacy|terms|legal|imprint|cookie/i;

/** An address outside the app that is probably where its users sign in. */
export const SIGN_IN_SERVICE = /auth|sso|saml|log-?in|sign-?in/i;
