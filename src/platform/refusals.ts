import { transferHandlers } from "comlink";
import { MazeError } from "../maze/error.ts";

/** Lets a `MazeError` cross from a worker with its class, kind and reason. Both sides call this once. */
export function carryRefusals(): void {
  const plain = transferHandlers.get("throw");
  if (!plain) return;
  transferHandlers.set("throw", {
    ...plain,
    serialize: (thrown) => {
      const { value } = thrown as { value: unknown };
      return value instanceof MazeError ? [{ kind: value.kind, reason: value.reason }, []] : plain.serialize(thrown);
    },
    deserialize: (sent) => {
      const { kind, reason } = sent as Partial<MazeError>;
      if (reason) throw new MazeError(reason, kind);
      return plain.deserialize(sent);
    },
  });
}
