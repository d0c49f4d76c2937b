import type { SandboxJudge } from "../../judge/judge";
import type { Hinter } from "../../protocol/seams";
import { gatherEvidence } from "../evidence";
import { deeperContent } from "../leaks/deeper";
import { adviceOn } from "./advice";
import { diagnose } from "./diagnosis";
import { withExamples } from "./examples";
import { inputPattern } from "./input-pattern";
import { location } from "./location";
import { probesOf } from "./probes";
import { thin } from "./rung";
import { state } from "./state";
import { symptomOf } from "./symptom";

const NAMELESS = thin("The value that goes wrong cannot be named without giving its place away.");

/** The built-in hinter: a pure function of the task, the program and the focus. */
export function derivedHinter(judge: SandboxJudge): Hinter {
  const source = "derived";
  return {
    identity: { kind: source, name: source },
    async hint(request, signal) {
      const { depth } = request.focus;
      // The first depth needs only the verdicts, so nobody waits for it.
      const task = depth === 1 ? request.task : await judge.prepare(request.task, signal);
      const evidence = await gatherEvidence(judge, { ...request, task }, signal);
      if (depth === 1) return { ...symptomOf(evidence).rung, source };
      if (depth === 2) {
        const rung = await inputPattern(await withExamples(evidence), () => probesOf(evidence));
        return { ...rung, source };
      }

      const diagnosis = await diagnose(evidence);
      if (depth === 3) {
        const { program } = request;
        const rung = state(diagnosis, program.language);
        // A variable may share its name with a function, which would tell the place.
        const tellsMore = deeperContent(rung.text, depth, task.statement, program).length > 0;
        return { ...(tellsMore ? NAMELESS : rung), source };
      }
      const rung =
        depth === 4
          ? location(evidence, diagnosis)
          : (await adviceOn(evidence, diagnosis))[depth === 5 ? 0 : 1];
      return { ...rung, source, places: diagnosis.suspects.places };
    },
  };
}
