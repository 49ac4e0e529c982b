// Shows the scene that the address names, else the first, and unpacks each when it is first shown.

async function start(section) {
  const scene = await unpack(section.querySelector("script").textContent);
  if (!scene.panels.length) return section.querySelector(".trouble").remove();
  const select = (number, index) => {
    const selection = index === undefined ? null : { listing: number, index };
    timeline.setSelection(selection);
    listing.setSelection(selection);
  };
  const selectAndScroll = (number, index) => {
    select(number, index);
    listing.scrollToSelection();
  };
  const timeline = new Timeline(section.querySelector(".timeline"), scene, selectAndScroll);
  const listing = new Listing(
    section.querySelector(".listing"),
    scene,
    select,
    timeline.reveal.bind(timeline),
  );
  for (const jump of section.querySelectorAll("button[data-listing]")) {
    const { dataset } = jump;
    jump.addEventListener("click", () => listing.visit(Number(dataset.listing), Number(dataset.index)));
  }
  addEventListener("themechange", () => timeline.redraw());
  onKeys(section, { Escape: () => select() });
}

/** The page follows the system's theme until the button is pressed. */
function offerThemes() {
  const [root, toggle] = [document.documentElement, document.querySelector(".theme")];
  const isDark = () => pageStyle.colorScheme === "dark";
  const announce = () => {
    toggle.textContent = isDark() ? "Light theme" : "Dark theme";
    dispatchEvent(new Event("themechange"));
  };
  toggle.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    announce();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", announce);
  toggle.hidden = false;
  announce();
}

async function showScene() {
  const sections = [...document.querySelectorAll(".scene")];
  const shown = sections.find((each) => `#${each.id}` === location.hash) ?? sections[0];
  for (const each of sections) each.hidden = each !== shown;
  for (const link of document.querySelectorAll(".captures a"))
    link.ariaCurrent = link.hash === `#${shown.id}`;
  if (location.hash) shown?.scrollIntoView();
  if (!shown || shown.dataset.state) return;
  shown.dataset.state = "loading";
  const trouble = shown.querySelector(".trouble");
  trouble.textContent = "Loading…";
  try {
    await start(shown);
    shown.dataset.state = "ready";
    requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
  } catch (error) {
    trouble.textContent = `The timeline cannot be shown; is the file whole, and the browser from 2023 on? ${error}`;
    throw error;
  }
}

addEventListener("hashchange", showScene);
offerThemes();
showScene();
