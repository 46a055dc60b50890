/** This browser's subscription to notifications. The server holds which kinds are turned on. */

import { api } from "./api.js";
import { gettext, language } from "./i18n.js";
import { getSetting, setSetting } from "./settings.js";

/** @typedef {"turn" | "start" | "challenge" | "club"} Kind */
/** @typedef {{key: string, subscriptions: {endpoint: string, kinds: Kind[]}[]}} Stored */

const ROUTE = "/api/v1/push";
const SUBSCRIBE_MS = 20_000;

/** @returns {"https" | "home-screen" | "unsupported" | "blocked" | null} What is in the way. */
export function obstacle() {
  if (!isSecureContext) return "https";
  if (!(navigator.serviceWorker && "PushManager" in window && "Notification" in window)) {
    // A Mac's Safari has `standalone` too, but no touch screen.
    const inIosTab = /** @type {any} */ (navigator).standalone === false;
    return inIosTab && navigator.maxTouchPoints > 0 ? "home-screen" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

/** @param {NonNullable<ReturnType<typeof obstacle>>} name */
export function obstacleSentence(name) {
  return {
    https: gettext("Notifications need an https address, and this site has none."),
    "home-screen": gettext(
      "On an iPhone or iPad, add this site to the Home Screen first: tap Share, then Add to Home Screen, and open it from there.",
    ),
    unsupported: gettext("This browser cannot show notifications."),
    blocked: gettext("Notifications from this site are blocked in the browser's settings."),
  }[name];
}

async function browserSubscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** @param {string} key In base64url. */
function bytesOf(key) {
  return Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
}

/**
 * A subscription is bound to the site's key, which its operator may have replaced.
 * @param {PushSubscription} subscription
 * @param {string} key
 */
function isFor({ options }, key) {
  return `${new Uint8Array(options.applicationServerKey ?? [])}` === `${bytesOf(key)}`;
}

/** @param {string} key */
async function subscribeBrowser(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const earlier = await pushManager.getSubscription();
  if (earlier && !isFor(earlier, key)) await earlier.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

/**
 * @param {Kind[]} [kinds]
 * @returns {Promise<Kind[]>}
 */
async function subscribe(kinds) {
  const { key } = await api("GET", ROUTE);
  /** @type {PushSubscription} */
  const subscription = await new Promise((done, fail) => {
    // A browser that cannot reach its push service may never answer.
    setTimeout(fail, SUBSCRIBE_MS);
    subscribeBrowser(key).then(done, fail);
  }).catch(() => {
    throw new Error(gettext("The browser could not turn notifications on. Try again later."));
  });
  const { endpoint, keys } = subscription.toJSON();
  const stored = await api("PUT", ROUTE, { endpoint, keys, kinds });
  setSetting("push", { endpoint, language });
  return stored.kinds;
}

/** @returns {Promise<Kind[] | null>} Null if this browser is not subscribed for this player. */
export async function subscribedKinds() {
  const subscription = obstacle() ? null : await browserSubscription();
  if (!subscription) return null;
  /** @type {Stored} */
  const { key, subscriptions } = await api("GET", ROUTE);
  const stored = subscriptions.find(({ endpoint }) => endpoint === subscription.endpoint);
  return stored && isFor(subscription, key) ? stored.kinds : null;
}

/**
 * Call it straight from a tap, or Safari will not ask.
 * @param {Kind[]} [kinds] All of them, if none are given.
 * @returns {Promise<Kind[] | null>} Null if the person did not allow it.
 */
export async function turnOn(kinds) {
  return (await Notification.requestPermission()) === "granted" ? subscribe(kinds) : null;
}

export async function turnOff() {
  const subscription = await browserSubscription();
  if (subscription) await api("DELETE", ROUTE, { endpoint: subscription.endpoint });
  setSetting("push", null);
  await subscription?.unsubscribe();
}

/** Tells the server if the page's language has changed, or the browser has a new endpoint. */
async function renew() {
  const known = getSetting("push");
  const subscription = await browserSubscription();
  if (subscription?.endpoint === known.endpoint && language === known.language) return;
  /** @type {Stored} */
  const { subscriptions } = await api("GET", ROUTE);
  const stored = subscriptions.find(({ endpoint }) => endpoint === known.endpoint);
  if (stored) await subscribe(stored.kinds);
  else setSetting("push", null);
}

/** Takes down the notification that leads to this page, if the page is in view. */
async function clearSeen() {
  const registration = document.hidden ? null : await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications({ tag: location.pathname })) ?? [])
    each.close();
}

/** What every page does in a browser that has subscribed. */
export async function keepUp() {
  if (obstacle() || Notification.permission !== "granted") return;
  document.addEventListener("visibilitychange", clearSeen);
  await Promise.all([clearSeen(), renew()]);
}
