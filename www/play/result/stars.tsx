import { t } from "../../text";
import "./stars.css";

export const STAR = "M12 2.2l3 6.4 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9L2.1 9.5 9 8.6z";

/** Three stars, of which the first `count` are filled. */
export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t.result.stars(count)}>
      {[1, 2, 3].map((place) => (
        <svg
          key={place}
          viewBox="0 0 24 24"
          class={place <= count ? "earned" : undefined}
          aria-hidden="true"
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
