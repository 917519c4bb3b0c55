/**
 * WebKit keeps a page that is left, frozen, for the Back button. A worker that is frozen in the middle of a database
 * transaction then blocks every later page from saving. So a worker that uses storage is ended with its page, and a page
 * that comes back loads afresh.
 */
export function endWithPage(worker: Worker): Worker {
  const held = new WeakRef(worker);
  addEventListener("pagehide", ({ persisted }) => persisted && held.deref()?.terminate());
  addEventListener("pageshow", reloadIfKept);
  return worker;
}

function reloadIfKept({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload();
}
