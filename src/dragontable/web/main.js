import { loadArt } from "./lib/art.js";
import { rememberOwnerKey } from "./lib/device.js";
import { showTrouble } from "./lib/notices.js";

const tableId = location.pathname.match(/^\/t\/([^/]+)/)?.[1];

// A new fragment is another seat, or the owner key.
addEventListener("hashchange", () => location.reload());

try {
  if (/^(\/t\/[^/]+)?\/review$/.test(location.pathname)) {
    const [{ openReview }] = await Promise.all([import("./review/review.js"), loadArt("table")]);
    await openReview(tableId);
  } else if (location.pathname === "/workshop") {
    const [page] = await Promise.all([import("./workshop/workshop.js"), loadArt("table")]);
    await page.openWorkshop();
  } else if (tableId) {
    const [{ openTable }] = await Promise.all([import("./table/table.js"), loadArt("table")]);
    await openTable(tableId);
  } else {
    rememberOwnerKey();
    const [{ openHome }] = await Promise.all([import("./home/home.js"), loadArt("table")]);
    await openHome();
  }
} catch (error) {
  showTrouble("The page could not be loaded", error);
}
