import "./code.css";
import { type CSSProperties, useLayoutEffect, useMemo, useRef } from "react";
import { folded, indentOf, outlined, type Row } from "./fold";
import { diffLines } from "./line-diff";
import { type Token, textOf, useLines, withDifferenceMarked } from "./tokens";

interface Folding {
  /** Beyond this many rows, the lines far from any mark are folded away. */
  maxRows?: number;
}

const SIGNS = { added: "+", removed: "−", suspect: "›", current: "▶" };

/** For a style that wraps long lines, and hangs the rest beneath their start. */
const hanging = (line: Token[]) => ({ "--indent": Math.max(0, indentOf(line)) }) as CSSProperties;

function Listing({ all, maxRows = Infinity }: Folding & { all: Row[] }) {
  const rows = folded(all, maxRows);
  const box = useRef<HTMLDivElement>(null);
  const firstMarked = rows.findIndex((row) => row.kind);
  useLayoutEffect(() => {
    const listing = box.current;
    const row = listing?.firstElementChild?.children[firstMarked] as HTMLElement | undefined;
    if (!listing || !row) return;
    // Also on a change of size: a notice above can push the row out of view.
    const observer = new ResizeObserver(() => {
      const { scrollTop, clientHeight } = listing;
      const isInView = row.offsetTop >= scrollTop && row.offsetTop < scrollTop + clientHeight * 0.8;
      if (!isInView) listing.scrollTop = row.offsetTop - clientHeight / 3;
    });
    observer.observe(listing);
    return () => observer.disconnect();
  }, [firstMarked]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region needs the focus
    <div className="listing" ref={box} tabIndex={0}>
      <div className="listing-rows">
        {rows.map(({ tokens, line, kind }, index) => (
          <div key={index} className={`listing-row ${kind ?? ""}`}>
            <span className="listing-gutter" data-line={line} data-sign={kind && SIGNS[kind]}>
              {kind && <span className="visually-hidden">{kind}: </span>}
            </span>
            <code style={hanging(tokens)}>
              {tokens
                .filter(({ text }) => text)
                .map(({ text, classes }, at) => (
                  <span key={at} className={classes || undefined}>
                    {text}
                  </span>
                ))}
            </code>
          </div>
        ))}
      </div>
    </div>
  );
}

/** A program to read. `suspects` and `current` are line numbers, from 1. */
export function Code(props: Folding & { source: string; suspects?: number[]; current?: number }) {
  const { source, suspects = [], current, maxRows } = props;
  const rows = useLines(source).map((tokens, index): Row => {
    const line = index + 1;
    if (line === current) return { tokens, line, kind: "current" };
    return { tokens, line, kind: suspects.includes(line) ? "suspect" : undefined };
  });
  return <Listing all={rows} maxRows={maxRows} />;
}

/** A program with its innermost blocks folded, down to `maxRows` lines that are not blank. */
export function Outline({ source, maxRows }: { source: string; maxRows: number }) {
  const rows = useLines(source).map((tokens, index) => ({ tokens, line: index + 1 }));
  return <Listing all={outlined(rows, maxRows)} />;
}

function changedRows(before: Token[][], after: Token[][]): Row[] {
  const parts = diffLines(before.map(textOf), after.map(textOf));
  const rows: Row[] = [];
  let [old, now] = [0, 0];
  parts.forEach(({ count, added, removed }, index) => {
    const other = parts[removed ? index + 1 : index - 1];
    const isSwap = other?.count === count && (removed ? other.added : added && other.removed);
    for (let at = 0; at < count; at++) {
      const line = (removed ? before[old + at] : after[now + at]) ?? [];
      const counterpart = isSwap && (removed ? after[now + at] : before[old - count + at]);
      const tokens = counterpart ? withDifferenceMarked(line, counterpart) : line;
      if (removed) rows.push({ tokens, kind: "removed" });
      else rows.push({ tokens, line: now + at + 1, kind: added ? "added" : undefined });
    }
    if (!added) old += count;
    if (!removed) now += count;
  });
  return rows;
}

export function Changes({ before, after, maxRows }: Folding & { before: string; after: string }) {
  const [old, now] = [useLines(before), useLines(after)];
  return <Listing all={useMemo(() => changedRows(old, now), [old, now])} maxRows={maxRows} />;
}
