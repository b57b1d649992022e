// Text is only ever added as text nodes, so what is typed can never become markup.

export function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function element(
  tag: string,
  className: string,
  ...content: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

/** Of each list of buttons, presses the one at this place. */
export function press(place: number, ...lists: HTMLElement[][]): void {
  for (const buttons of lists) {
    for (const button of buttons) button.ariaPressed = `${button === buttons[place]}`;
  }
}

/** A line may break between its words, but not at the hyphens in them. */
export function showCommand(selector: string, command: string): void {
  const words = command.split(/(?<= )/).map((word) => element("span", "word", word));
  find(selector).replaceChildren(...words);
}
