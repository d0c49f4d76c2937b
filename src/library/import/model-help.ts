import { type ChatModel, ProviderFailure } from "../../models/chat";
import { extractProgram } from "../../models/extract";
import { untilFatal } from "../../models/fatal";
import { fenced, repairPrompt } from "../../models/prompts";
import { readRevision } from "../../models/revision";
import type { Program } from "../../protocol/program";
import type { CandidateView } from "../../protocol/seams";
import type { PreparedTask, Task } from "../../protocol/task";
import { tidyProgram } from "./draft";
import { type Bench, describeFailure, firstFailure } from "./first-failure";
import { Unfit } from "./report";

export const MODEL_TRIES = 5;

const attemptPrompt = ({ statement, meta }: Task): string =>
  [
    "Solve this problem in Python.",
    fenced(statement, "markdown"),
    ...(typeof meta?.starter === "string"
      ? ["Start from this code:", fenced(meta.starter, "python")]
      : []),
    "Reply with the complete program in one Python code block.",
  ].join("\n\n");

/** A model that supplies the programs that a set lacks, and the tally of its calls. */
export class ModelHelp {
  readonly spent: { calls: number; cost?: number } = { calls: 0 };
  private readonly chat: ChatModel;

  constructor(unwatched: ChatModel) {
    const model = untilFatal(unwatched);
    this.chat = {
      identity: model.identity,
      complete: async (prompt, options) => {
        try {
          const exchange = await model.complete(prompt, options);
          const cost = exchange.usage?.cost;
          this.spent.calls++;
          if (cost !== undefined) this.spent.cost = (this.spent.cost ?? 0) + cost;
          return exchange;
        } catch (error) {
          // What was paid for so far is kept, and the provider's failure is not the model's.
          if (!(error instanceof ProviderFailure)) throw error;

          throw new Unfit("model-failed", error.message.replace(/\.$/, ""));
        }
      },
    };
  }

  get name(): string {
    return this.chat.identity.name;
  }

  /** One try at the problem from its statement; nothing if the reply holds no program. */
  async attempt(task: Task, signal?: AbortSignal): Promise<Program | undefined> {
    const exchange = await this.chat.complete([{ role: "user", content: attemptPrompt(task) }], {
      signal,
    });
    const source = extractProgram(exchange, "");
    return source === undefined ? undefined : tidyProgram(source);
  }

  /** Has the model mend `original`, shown a failing test each time, until every test passes. */
  async repair(bench: Bench, task: PreparedTask, original: Program): Promise<Program> {
    const earlier: CandidateView["earlier"] = [];
    for (let current = original; ; ) {
      const failure = await firstFailure(bench, task, current);
      if (!failure) return current;
      if (earlier.length === MODEL_TRIES) {
        const last = describeFailure(failure);
        throw new Unfit(
          "no-reference",
          `${this.name} did not repair it in ${MODEL_TRIES} tries: ${last}`,
        );
      }
      // The first try is unaided, as in an episode.
      const text =
        earlier.length > 0 ? describeFailure(failure, 300, { quotesSource: true }) : undefined;
      const hint = text ? { text, depth: 1, target: [failure.index] } : undefined;
      const turn = earlier.length;
      const view = { statement: task.statement, original, current, earlier, hint, turn };
      const exchange = await this.chat.complete(repairPrompt(view), { signal: bench.signal });
      const { program, noProgram } = readRevision(exchange, current);
      earlier.push({ hint: text, program, noProgram, reply: exchange.reply });
      current = program;
    }
  }
}
