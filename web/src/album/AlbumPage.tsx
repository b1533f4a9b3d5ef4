import "./album.css";
import { Worth } from "../board/Tile";
import { explain, language } from "../i18n";
import type { AlbumTheme } from "../net/protocol";
import { decks, isBuiltIn, usualDeck } from "../net/site";
import { Icon } from "../ui/Icon";
import { Page, Problem } from "../ui/Page";
import { useLoad, useTableOpener } from "../ui/tasks";
import { foundIn } from "./found";
import { loadAlbum, playNewWords } from "./play";
import { say } from "./texts";

/** `/album`, `/album/DECK` or `/album/DECK/THEME`. */
export function AlbumPage({ parts: [asked = "", themeName] }: { parts: string[] }) {
  const deck = isBuiltIn(asked) ? asked : usualDeck.value;
  const { value: album, error } = useLoad(
    () => loadAlbum(deck),
    [deck, JSON.stringify(foundIn(deck))],
  );
  if (error) return <Problem>{explain(error)}</Problem>;
  if (!album) return <Page title={say("title")}>{null}</Page>;
  const theme = album.themes.find(({ name }) => name === themeName);
  return theme ? <Theme deck={deck} theme={theme} /> : <Themes deck={deck} themes={album.themes} />;
}

function Bar({ found, size }: { found: number; size: number }) {
  return (
    <span class="album-bar" aria-hidden="true">
      {found > 0 && <i style={{ width: `${(100 * found) / size}%` }} />}
    </span>
  );
}

function Progress({
  deck,
  themes,
  theme,
}: {
  deck: string;
  themes: AlbumTheme[];
  theme?: AlbumTheme;
}) {
  const goToTable = useTableOpener();
  const found = themes.reduce((sum, each) => sum + each.found.length, 0);
  const size = themes.reduce((sum, each) => sum + each.size, 0);
  const shown = (count: number) => ({ count, shown: count.toLocaleString(language.value) });
  return (
    <section class="paper stack album-progress">
      <div class="row">
        <img src={theme?.image ?? "/art/1F4DA.svg"} alt="" width={64} height={64} />
        <div>
          <p class="count">{found ? say("found", shown(found)) : say("empty")}</p>
          <Bar found={found} size={size} />
          <p>{found < size ? say("left", shown(size - found)) : say("complete")}</p>
        </div>
      </div>
      <button
        type="button"
        class="button primary"
        onClick={() => goToTable(() => playNewWords(deck, theme))}
      >
        {say(found === size ? "play.again" : theme ? "play.theme" : "play.new")}
      </button>
    </section>
  );
}

function Themes({ deck, themes }: { deck: string; themes: AlbumTheme[] }) {
  const others = decks.value.filter(({ name }) => isBuiltIn(name) && name !== deck);
  return (
    <Page title={say("title")} wide>
      <Progress deck={deck} themes={themes} />
      <ul class="album-themes plain-list">
        {[...themes]
          .sort((a, b) => a.title.localeCompare(b.title, language.value))
          .map(({ name, title, image, found, size }) => (
            <li key={name}>
              <a class="paper" href={`/album/${deck}/${name}`}>
                <img src={image} alt="" width={48} height={48} loading="lazy" />
                <b>{title}</b>
                <Bar found={found.length} size={size} />
                <span class="help">{say("share", { found: found.length, size })}</span>
              </a>
            </li>
          ))}
      </ul>
      {others.map(({ name, title }) => (
        <a key={name} class="link" href={`/album/${name}`}>
          {say("other", { title })}
        </a>
      ))}
    </Page>
  );
}

function Theme({ deck, theme }: { deck: string; theme: AlbumTheme }) {
  const words = [...theme.found].sort((a, b) => a.text.localeCompare(b.text, language.value));
  const goToTable = useTableOpener();
  const spoken = decks.value.find(({ name }) => name === deck)?.language;
  return (
    <Page title={theme.title} back={`/album/${deck}`}>
      <Progress deck={deck} themes={[theme]} theme={theme} />
      <section class="paper stack">
        {words.length > 0 && (
          <ul class="album-words plain-list">
            {words.map(({ text, tile, definition }) => (
              <li key={text}>
                {tile ? <Worth word={{ state: "found", tile }} /> : <Icon name="check" />}
                <p lang={spoken}>
                  <b>{text}</b> <span class="help">{definition}</span>
                </p>
                {tile > 0 && <span class="unseen">{say("tile", { tile })}</span>}
              </li>
            ))}
          </ul>
        )}
        {words.length < theme.size && (
          <button
            type="button"
            class="album-covered"
            aria-label={say("play.new")}
            onClick={() => goToTable(() => playNewWords(deck, theme))}
          >
            {Array.from({ length: theme.size - words.length }, (_, at) => (
              <i key={at} />
            ))}
          </button>
        )}
      </section>
    </Page>
  );
}
