// Files: choosing, dropping, saving and printing them.
import { $, $$, on, toast } from "./page.js";

const MEGABYTE = 1024 * 1024;

function put(file, input) {
  const one = new DataTransfer();
  one.items.add(file);
  input.files = one.files;
}

// A browser will not send a file that has changed since it was chosen, nor notice that the same
// one is chosen again. A copy in memory has neither fault.
on("input", "input[type=file]", async (input, event) => {
  const [file] = input.files;
  const limit = input.dataset.megabytes;
  if (file?.size > limit * MEGABYTE) {
    input.value = "";
    event.stopPropagation();
    toast(`That file is larger than the limit of ${limit} MB.`, 8);
  } else if (file) {
    const bytes = await file.arrayBuffer().catch(() => null);
    if (input.files[0] !== file) return;
    if (bytes) return put(new File([bytes], file.name), input);
    input.value = "";
    toast("That file cannot be read.", 8);
  }
}, { capture: true });

// A chosen file counts for more than the box, until the box is edited.
on("input", "#text", (box) => { box.form.elements.file.value = ""; }, { capture: true });

const fileInput = $("input[name=file]");
if (fileInput) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files") || event.target.type === "file") return;
      event.preventDefault();
      fileInput.form.classList.toggle("dropping", type === "dragover");
      if (type === "drop") takeFiles(event.dataTransfer.files);
    });
  }
}

/** A second file goes to the form's second file field, if it has one. */
function takeFiles(files) {
  $$("input[type=file]", fileInput.form).slice(0, files.length).forEach((input, place) => {
    put(files[place], input);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  if (!fileInput.closest("[data-preview]") && fileInput.files.length) fileInput.form.requestSubmit();
}

on("click", "[data-save]", (button) => {
  const text = `${document.getElementById(button.dataset.save).value}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: button.dataset.name }).click();
  URL.revokeObjectURL(href);
});

on("click", "[data-print]", () => print());
