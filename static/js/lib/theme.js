// A classic script that blocks in <head>, so that the first paint already has the right colours.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string} name */
  const stored = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`ohhell.${name}`) ?? "null");
    } catch {
      return null;
    }
  };

  const paint = () => {
    const root = document.documentElement;
    const chosen = stored("theme") ?? "auto";
    root.dataset.theme = chosen === "auto" ? (dark.matches ? "dark" : "light") : chosen;
    root.toggleAttribute("data-four-colour", stored("fourColour") === true);
    const bar = document.querySelector('meta[name="theme-color"]');
    bar?.setAttribute("content", root.dataset.theme === "dark" ? "#0b1a1f" : "#11434b");
  };

  paint();
  dark.addEventListener("change", paint);
  addEventListener("storage", paint);
  addEventListener("ohhell:setting", paint);
}
