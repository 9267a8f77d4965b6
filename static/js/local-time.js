// The server does not know where its readers are, so times are put into their own zone here.

const WEEK_MS = 6 * 24 * 3600 * 1000;

/** Such as "Sat 17:30". A day of the week alone would mislead when it is nearly a week off. */
export function localTime(iso) {
  const date = new Date(iso);
  const day = date - Date.now() > WEEK_MS ? { day: "numeric", month: "short" } : { weekday: "short" };
  return date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}

for (const time of document.querySelectorAll("time[data-local]")) time.textContent = localTime(time.dateTime);
for (const input of document.querySelectorAll("[data-time-zone]")) {
  input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
