// The sheet of stages: four worlds, each stage with its layout and the stars that it has earned.
import { presets } from "#presets/snake";
import type { Play } from "../../play/contract";
import { Stars } from "../../play/result/stars";
import { settings } from "../../settings";
import { Button, Icon } from "../../ui/controls";
import { icons } from "../../ui/icons";
import { closeThen, openSheet } from "../../ui/sheet";
import { groundNameFor, groundNames } from "./looks";
import { board, Thumbnail } from "./pictures";
import { readStageStars } from "./stage-stars";
import { t } from "./text";
import { stageTitle } from "./variants";

export async function openStages(play: Play, present: number | undefined): Promise<void> {
  const stars = await readStageStars();
  if (play.closed.aborted) return;
  const stages = presets.stages.map(({ id }, place) => ({
    id,
    number: place + 1,
    stars: stars[place] ?? 0,
  }));
  const open = ({ id, number }: Stage) => {
    if (number !== present || play.progress.status !== "playing") play.newGame(id);
  };
  openSheet(t.snake.stages, (sheet) =>
    groundNames.map((world) => {
      const own = stages.filter(({ number }) => groundNameFor(number) === world);
      const earned = own.reduce((sum, { stars }) => sum + stars, 0);
      return (
        <section key={world} class="snake-world">
          <h3>
            {t.snakeLater.sceneries[world]}{" "}
            {!settings.isRelaxed.get() && (
              <small class="muted">{t.snakeLater.starsOf(earned, 3 * own.length)}</small>
            )}
          </h3>
          {own.map((stage) => (
            <StageButton
              key={stage.id}
              stage={stage}
              isPresent={stage.number === present}
              onPress={closeThen(sheet, () => open(stage))}
            />
          ))}
        </section>
      );
    }),
  );
  document.querySelector(".snake-stage[aria-current]")?.scrollIntoView({ block: "center" });
}

interface Stage {
  readonly id: string;
  readonly number: number;
  readonly stars: number;
}

interface StageButtonProps {
  readonly stage: Stage;
  readonly isPresent: boolean;
  onPress(): void;
}

function StageButton({ stage: { id, number, stars }, isPresent, onPress }: StageButtonProps) {
  const isRelaxed = settings.isRelaxed.get();
  const outcome = isRelaxed ? stars > 0 && t.snakeLater.cleared : t.result.stars(stars);
  return (
    <Button
      class="snake-stage"
      aria-label={[stageTitle(number), outcome].filter(Boolean).join(", ")}
      aria-current={isPresent || undefined}
      onPress={onPress}
    >
      <Thumbnail sidePx={72} painter={() => board(id)} />
      <span>
        <b>{number}</b> {t.snakeLater.stageNames[number - 1]}
      </span>
      {isRelaxed ? stars > 0 && <Icon path={icons.check} /> : <Stars count={stars} />}
    </Button>
  );
}
