// Where a message is written and files are chosen.
import { fill, h, icon, iconButton, isSendKey } from "../common/dom.js";
import { numberOf, t, tn } from "../common/language.js";

const DOUBLE_TAP_MS = 700;

export class Composer {
  #limits = { max_chars: Infinity, max_files: 0 };
  #files = [];
  #isBusy = false;
  #field = h("textarea", { rows: 1, dir: "auto", ariaLabel: t("Message"), placeholder: t("Write a message…") });
  #picker = h("input", { type: "file", multiple: true, hidden: true });
  #attach = iconButton("clip", t("Attach files"), () => this.#picker.click());
  #send = h("button.icon-button.send", { ariaLabel: t("Send"), title: t("Send") }, icon("send"));
  #stop; #arming;
  #chosen = h("div.chosen");
  #problem = h("p.problem", { role: "alert" });

  constructor({ send, stop }) {
    this.#stop = iconButton("stop", t("Stop"), stop);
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
      if (!isSendKey(event)) return;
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
    fill(this.#problem, problem);
  }

  addFiles(added) {
    if (!this.takesFiles || !added.length) return;
    const files = [...this.#files, ...added];
    const { max_files: most, max_upload_bytes: bytes } = this.#limits;
    if (files.length > most) return this.complain(tn("Send at most {count} file at once.", "Send at most {count} files at once.", most));
    if (files.reduce((sum, file) => sum + file.size, 0) > bytes) {
      const size = numberOf(Math.round(bytes / 2 ** 20), { style: "unit", unit: "megabyte" });
      return this.complain(t("The files may hold {size} in all.", { size }));
    }
    this.#choose(files);
  }

  #submit(send) {
    const text = this.#field.value.trim();
    const limit = this.#limits.max_chars;
    if (!text && !this.#files.length) return;
    if ([...text].length > limit) {
      return this.complain(tn("A message may hold {count} character.", "A message may hold {count} characters.", limit));
    }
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
      const remove = iconButton("close", t("Remove {name}", { name: file.name }), () => this.#choose(files.filter((other) => other !== file)));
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
