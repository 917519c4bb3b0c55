/**
 * Asks the browser not to evict our storage. Firefox asks the user in turn, so it is done only once there is work to
 * keep. A page on plain HTTP has no `navigator.storage`.
 */
export const askToPersist = (): void => void navigator.storage?.persist().catch(() => {});
