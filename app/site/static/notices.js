// What stays beside the controls until it is dealt with, unlike an alert, which the next tap clears.

import { $, fill, h } from "../../web/static/dom.js";

const notices = {
  unsaved: h("div.notice", { id: "unsaved", role: "alert" }),
  update: h("div.notice", { id: "update", role: "status" }),
};
$("#side").prepend(notices.unsaved);
$("#side").append(notices.update); // it comes at any moment, and here it moves no control

/**
 * With no children, it goes.
 * @param {keyof typeof notices} name
 * @param {...unknown} children
 */
export const showNotice = (name, ...children) => fill(notices[name], children);
