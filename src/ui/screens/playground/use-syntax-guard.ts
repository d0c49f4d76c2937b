import { useEffect, useRef, useState } from "react";
import type { SyntaxFault } from "../../../judge/workbench/syntax-error";
import type { Place, Program } from "../../../protocol/program";
import { idleJudge, pageJudge, useIsJudgeReady } from "../../parts/python";
import { submitProgram, usePlayground } from "../../parts/session/playground";

const PAUSE_MS = 500;
/** Submit waits no longer than this for a judge that is busy. */
const PATIENCE_MS = 5000;

/** If Python fails, nothing is marked: the header says so, and so will the judging. */
async function faultIn(program: Program): Promise<SyntaxFault | undefined> {
  try {
    const { findSyntaxError } = await import("../../../judge/workbench/syntax-error");
    const judge = await (program.language === "python" ? pageJudge() : idleJudge());
    return await findSyntaxError(judge, program);
  } catch {
    return undefined;
  }
}

export interface SyntaxGuard {
  fault?: SyntaxFault;
  /** Submit was pressed, and the fault held it back. */
  isHeld: boolean;
  /** Submit was pressed before Python had started. This takes it back. */
  stopWaiting?: () => void;
  goTo?: Place;
  goToFault: () => void;
  submit: (program: Program) => void;
}

/** Looks for a syntax error at each pause in typing, and before a turn is spent on one. */
export function useSyntaxGuard(program: Program, isEditable: boolean): SyntaxGuard {
  const [found, setFound] = useState<{ program: Program; fault?: SyntaxFault }>();
  const [held, setHeld] = useState<Program>();
  const [goTo, setGoTo] = useState<Place>();
  const isReady = useIsJudgeReady({ program });
  const isEdited = usePlayground(({ draft }) => !!draft);
  const isWanted = isEditable && (isReady || isEdited);

  useEffect(() => {
    if (!isWanted) return undefined;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const fault = await faultIn(program);
      if (isCurrent) setFound({ program, fault });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [program, isWanted]);

  const checking = useRef<object>(undefined);
  const [isWaiting, setWaiting] = useState(false);
  function stop(): void {
    checking.current = undefined;
    setWaiting(false);
  }

  async function check(sent: Program): Promise<SyntaxFault | undefined> {
    // An edit needs Python to be judged at all, so this wait costs no time.
    if (!isReady) {
      setWaiting(true);
      await pageJudge().catch(() => {});
    }
    const tooLong = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([faultIn(sent), tooLong]);
  }

  async function submit(sent: Program): Promise<void> {
    if (checking.current) return;
    const open = usePlayground.getState();
    if (!isReady && !open.draft) return submitProgram(sent);
    let fault = found?.fault;
    if (found?.program !== sent) {
      const mine = {};
      checking.current = mine;
      fault = await check(sent);
      if (checking.current !== mine) return;
      stop();
    }
    const now = usePlayground.getState();
    if (now.id !== open.id || now.preview !== open.preview) return;
    if (!fault) return submitProgram(sent);
    setFound({ program: sent, fault });
    setHeld(sent);
    setGoTo({ ...fault });
  }

  const fault = isWanted ? found?.fault : undefined;
  return {
    fault,
    isHeld: held === program,
    stopWaiting: isWaiting ? stop : undefined,
    goTo,
    goToFault: () => setGoTo(fault && { ...fault }),
    submit,
  };
}
