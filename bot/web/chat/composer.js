// Where a message is written and files are chosen.
import { fill, h, icon, iconButton } from "../common/dom.js";

const touch = matchMedia("(pointer: coarse)");
const DOUBLE_TAP_MS = 700;

export class Composer {
  #limits = { max_chars: Infinity, max_files: 0 };
  #files = [];
  #isBusy = false;
  #field = h("textarea", { rows: 1, dir: "auto", ariaLabel: "Message", placeholder: "Write a message…" });
  #picker = h("input", { type: "file", multiple: true, hidden: true });
  #attach = iconButton("clip", "Attach files", () => this.#picker.click());
  #send = h("button.icon-button.send", { ariaLabel: "Send", title: "Send" }, icon("send"));
  #stop; #arming;
  #chosen = h("div.chosen");
  #problem = h("p.problem", { role: "alert" });

  constructor({ send, stop }) {
    this.#stop = iconButton("stop", "Stop", stop);
    this.#stop.classList.add("send");
    const line = h("div.line", {}, this.#attach, this.#picker, this.#field, this.#stop, this.#send);
    this.element = h("form.composer", {}, this.#problem, h("div.box", {}, this.#chosen, line));
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(send);
    };
    this.#field.oninput = () => this.#edited();
    this.#field.onpaste = (event) => {
      // Cells copied from a spreadsheet come as a picture too.
      if (!event.clipboardData.getData("text/plain")) this.addFiles(event.clipboardData.files);
    };
    this.#field.onkeydown = (event) => {
      // A phone's keyboard has no Shift+Enter, and 229 is Safari ending a composed character.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229 || touch.matches) return;
      event.preventDefault();
      this.element.requestSubmit();
    };
    this.#picker.onchange = () => {
      this.addFiles(this.#picker.files);
      this.#picker.value = "";
    };
    this.#draw();
  }

  get takesFiles() {
    return this.#limits.max_files > 0;
  }

  update(profile, isBusy) {
    [this.#limits, this.#isBusy] = [profile ?? this.#limits, isBusy];
    this.#draw();
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  clear() {
    this.#field.value = "";
    this.#choose([]);
  }

  complain(problem) {
    this.#problem.textContent = problem;
  }

  addFiles(added) {
    if (!this.takesFiles || !added.length) return;
    const files = [...this.#files, ...added];
    const { max_files: most, max_upload_bytes: bytes } = this.#limits;
    if (files.length > most) return this.complain(`Send at most ${most} files at once.`);
    if (files.reduce((sum, file) => sum + file.size, 0) > bytes) {
      return this.complain(`The files may hold ${Math.round(bytes / 2 ** 20)} MB in all.`);
    }
    this.#choose(files);
  }

  #submit(send) {
    const text = this.#field.value.trim();
    const limit = this.#limits.max_chars;
    if (!text && !this.#files.length) return;
    if ([...text].length > limit) return this.complain(`A message may hold ${limit.toLocaleString()} characters.`);
    send(text, this.#files);
    this.clear();
    this.focus();
    // Stop takes the place of Send, where the second half of a double tap would hit it.
    this.#stop.disabled = true;
    clearTimeout(this.#arming);
    this.#arming = setTimeout(() => (this.#stop.disabled = false), DOUBLE_TAP_MS);
  }

  #choose(files) {
    this.#files = files;
    const chip = (file) => {
      const remove = iconButton("close", `Remove ${file.name}`, () => this.#choose(files.filter((other) => other !== file)));
      return h("span.chip", {}, icon("file"), h("span", {}, file.name), remove);
    };
    const takesFocus = files.length > 0 || this.element.matches(":focus-within");
    fill(this.#chosen, files.map(chip));
    this.#edited();
    if (takesFocus) this.focus();
  }

  #edited() {
    this.complain("");
    this.#field.style.height = "auto";
    if (this.#field.value) this.#field.style.height = `${this.#field.scrollHeight}px`;
    this.#draw();
  }

  #draw() {
    const isEmpty = !this.#field.value.trim() && !this.#files.length;
    if (!this.#isBusy && this.#stop.matches(":focus")) this.focus();
    this.#attach.hidden = !this.takesFiles;
    this.#stop.hidden = !this.#isBusy;
    this.#send.hidden = this.#isBusy && isEmpty;
    this.#send.disabled = isEmpty;
  }
}
