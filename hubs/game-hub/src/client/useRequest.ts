import { useCallback, useLayoutEffect, useRef } from "react";
import type { ViewOf } from "../games.js";
import type { AnyBoardProps, DominoesPayload } from "./contract.js";

/** Makes a request under the hub's guard, and hands the hub its reply unless that is stale. */
export type Request = (send: () => Promise<unknown>) => void;

/** The function stays the same, though the hub's callbacks change with every render. */
export function useRequest(props: AnyBoardProps): Request {
  const latest = useRef<AnyBoardProps | null>(null);
  useLayoutEffect(() => {
    latest.current = props;
    return () => {
      latest.current = null;
    };
  });

  return useCallback((send) => {
    const atRequest = latest.current;
    void atRequest?.guard(async () => {
      const reply = (await send()) as DominoesPayload<ViewOf>;
      const now = latest.current;
      // The hub shows whatever it is handed, even over a later push or another match.
      const sameTable = now?.gameId === reply.game.id && now.viewer === atRequest.viewer;
      if (sameTable && reply.game.version >= now.game.version) now.onPayload(reply);
    });
  }, []);
}
