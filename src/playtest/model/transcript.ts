import { messageOf } from '../../base/setup-error.js';
import { printable } from '../../base/text.js';
import type { AgentOptions } from '../../model/agent.js';
import { partsOf } from '../../model/messages.js';
import type { Content } from '../../model/messages.js';
import type { Tool } from '../../model/tool.js';

/** What a persona's model was told and what it called, for a person to read. */
export class Transcript {
  readonly #blocks: string[] = [];

  /** Not yet redacted. */
  get text(): string {
    return printable(`${this.#blocks.join('\n\n')}\n`);
  }

  /** The same conversation, written down as it goes. */
  follow<T>(options: AgentOptions<T>): AgentOptions<T> {
    const { system, prompt, tools, answer, digest } = options;
    this.#add('system', system);
    this.#add('prompt', prompt);
    return {
      ...options,
      tools: tools.map((tool) => this.#followed(tool)),
      answer: {
        ...answer,
        check: (value) => {
          this.#add(`model calls ${answer.name}`, JSON.stringify(value));
          return this.#add('objection', answer.check?.(value));
        },
      },
      remark: (outlook) => this.#add('remark', options.remark?.(outlook)),
      ...(digest && {
        digest: {
          ...digest,
          write: async (latest, signal) => this.#add('new conversation', await digest.write(latest, signal)),
        },
      }),
    };
  }

  #followed(tool: Tool): Tool {
    return {
      ...tool,
      run: async (input, signal) => {
        this.#add(`model calls ${tool.name}`, JSON.stringify(input));
        try {
          return this.#add('result', await tool.run(input, signal));
        } catch (error) {
          this.#add('error', messageOf(error));
          throw error;
        }
      },
    };
  }

  #add<Told extends Content | undefined>(heading: string, content: Told): Told {
    const lines = partsOf(content ?? []).map((part) => (part.type === 'text' ? part.text : '[picture]'));
    if (lines.length > 0) this.#blocks.push([`=== ${heading}`, ...lines].join('\n'));
    return content;
  }
}
