// The theme's styles go by a class, and not by the media query. It is set before the first paint.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => document.documentElement.classList.toggle("dark", dark.matches);
  dark.onchange = follow;
  follow();
}
