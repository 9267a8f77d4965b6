// What the pages around the table need: forms that are sent once, copy buttons and readable passwords.

const RESEND_AFTER_MS = 5000;
let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RESEND_AFTER_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
// The back button brings a page back just as it was left.
addEventListener("pageshow", () => (sentAt = -Infinity));

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // The second half of a double click may land on the next page.
  if (button.type === "submit" && event.detail > 1) event.preventDefault();
  if (button.dataset.copy) copy(document.getElementById(button.dataset.copy));
  if (button.dataset.reveal) reveal(button, document.getElementById(button.dataset.reveal));
});

async function copy(input) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Over plain HTTP to another machine there is no navigator.clipboard.
    input.select();
    copied = document.execCommand("copy");
  }
  document.getElementById(`${input.id}-status`).textContent = copied ? "Copied." : "It is selected: copy it by hand.";
}

function reveal(button, input) {
  const hidden = input.type === "password";
  input.type = hidden ? "text" : "password";
  button.setAttribute("aria-pressed", hidden);
}
