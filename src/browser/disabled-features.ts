/** The address bar and toolbar, as web pages of their own. Nobody sees them, and they cost more than half of a new context. */
const BROWSER_INTERFACE = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** These give each page a new frame or process, or start one in case: a third of the cost of a load or a context. */
const SPARE_WORK = ['ProactivelySwapBrowsingInstance', 'RenderDocument', 'SpareRendererForSitePerProcess'];

/** Chromium obeys only the last such switch, so ours repeats what Playwright turns off. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

export const DISABLE_FEATURES = `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...BROWSER_INTERFACE, ...SPARE_WORK].join(',')}`;
