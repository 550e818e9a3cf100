import { useLayoutEffect, useRef, useState, type RefObject } from "react";

/**
 * The height from an element's top to the foot of the screen, with the page unscrolled. It is
 * measured, since the hub's header wraps to as many rows as it needs.
 */
export function useRemainingHeight(): [RefObject<HTMLDivElement | null>, string] {
  const element = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = () => {
      setTop(Math.ceil((element.current?.getBoundingClientRect().top ?? 0) + scrollY));
    };
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    return () => {
      observer.disconnect();
    };
  }, []);
  return [element, `min(100svh - ${top}px - 4px, 48rem)`];
}
