import { useEffect } from "react";
import type { Hint } from "../../../protocol/trajectory";

// Not a ref: the first hint begins the episode, and so a new workbench.
let isAsked = false;

/** For a button that asks for a hint. */
export const showingHint = (ask: () => void) => (): void => {
  isAsked = true;
  ask();
};

/** On a phone the hint is a screen above the buttons that ask for it. */
export function useHintInView(hint: Hint | undefined): void {
  const text = hint?.text;
  useEffect(() => {
    if (text === undefined || !isAsked) return;
    isAsked = false;
    document.querySelector(".hint-panel")?.scrollIntoView({ block: "nearest" });
  }, [text]);
}
