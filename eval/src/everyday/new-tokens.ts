import { type Model, prepareModel } from "@shellyard/agent";

/** More than the tokens of the warming prompt's own question, which no request shares. */
const WARMING_QUESTION_TOKENS = 12;

/**
 * Counts the tokens that a server which keeps its last prompt has to read. The count errs high:
 * the model's own earlier output, which the server also keeps, is counted as new.
 */
export class NewTokenCounter {
  #count = 0;
  #fixedStart = 0;
  #last = { messages: "", tokens: 0 };
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
    const complete = model.complete.bind(model);
    model.complete = async (request, options) => {
      const completion = await complete(request, options);
      const tokens = completion.usage?.promptTokens ?? Number.NaN;
      const messages = JSON.stringify(request.messages).slice(0, -1);
      const continues = this.#last.messages !== "" && messages.startsWith(this.#last.messages);
      this.#count += tokens - (continues ? this.#last.tokens : this.#fixedStart);
      this.#last = { messages, tokens };
      return completion;
    };
  }

  get count(): number {
    return this.#count;
  }

  /** Leaves the server holding only the fixed start of the prompt, and counts from there. */
  async restart(): Promise<void> {
    await prepareModel(this.#model, new AbortController().signal);
    const warmed = await this.#model.isLocalServer();
    this.#fixedStart = warmed ? this.#last.tokens - WARMING_QUESTION_TOKENS : 0;
    this.#last = { messages: "", tokens: 0 };
    this.#count = 0;
  }
}
