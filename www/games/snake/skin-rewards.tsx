// The skins that stars from stages earn.
import { useEffect, useState } from "preact/hooks";
import { number } from "valibot";
import { setting } from "../../settings";
import type { Totals } from "../../storage/records";
import { Button } from "../../ui/controls";
import { type Skin, type SkinName, skinNames, skinSetting, skins } from "./looks";
import { skin, Thumbnail } from "./pictures";
import { readStarCount } from "./stage-stars";
import { t } from "./text";

/** The stars that the player had at their last result, so that a skin is news only once. */
const starsSeen = setting("snake.starsSeen", number(), 0);

function starsFor(name: SkinName): number {
  return (skins[name] as Skin).stars ?? 0;
}

export function skinsEarnedBy(stars: number): SkinName[] {
  return skinNames.filter((name) => starsFor(name) <= stars);
}

export function NextSkin({ stars }: { stars: number }) {
  const next = skinNames.find((name) => starsFor(name) > stars);
  if (!next) return null;
  const words = t.snakeLater;
  return (
    <div class="snake-reward">
      <Thumbnail key={next} sidePx={40} painter={() => skin(next)} />
      {words.nextSkin(starsFor(next) - stars, words.skins[next])}
    </div>
  );
}

/** On a stage's result: the skin just earned, or else the next one. */
export function SkinReward({ totals }: { totals: Totals | undefined }) {
  const [before] = useState(starsSeen.get);
  const [stars, setStars] = useState<number>();
  // The stage's totals change once its result is stored.
  useEffect(() => {
    readStarCount().then((count) => {
      setStars(count);
      starsSeen.set(count);
    });
  }, [totals]);
  if (stars === undefined) return <div class="snake-reward" />;
  const earned = skinsEarnedBy(stars).findLast((name) => starsFor(name) > before);
  if (!earned) return <NextSkin stars={stars} />;
  const words = t.snakeLater;
  return (
    <div class="snake-reward">
      <Thumbnail sidePx={40} painter={() => skin(earned)} />
      <b>{words.newSkin(words.skins[earned])}</b>
      <Button aria-pressed={skinSetting.get() === earned} onPress={() => skinSetting.set(earned)}>
        {skinSetting.get() === earned ? words.skinInUse : words.useSkin}
      </Button>
    </div>
  );
}
