/** The tables that a player may choose. `looks.css` has their colours, and `backs.svg` their card backs. */

export const LOOKS = {
  green: "Green",
  spring: "Spring",
  summer: "Summer",
  autumn: "Autumn",
  winter: "Winter",
};

export const currentLook = () => document.documentElement.dataset.look ?? "green";
