import {
  Header,
  ListBox,
  ListBoxItem,
  ListBoxSection,
  type Selection,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type Figure, FIGURE_GROUPS, GROUP_IDS } from '../../../game/subhunt/editor/figures';
import { useBench, useBenchState } from '../bench';
import { FigurePicture } from '../FigurePicture';
import { useFigureName } from '../names';
import { AutomaticVertices } from './AutomaticVertices';

const FIGURES: readonly Figure[] = Object.values(FIGURE_GROUPS).flat();

export function Figures() {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const tool = useBenchState((state) => state.tool);
  const nameOf = useFigureName();
  const take = (keys: Selection): void =>
    bench.set({ tool: FIGURES.find((figure) => keys !== 'all' && keys.has(figure)) ?? null });
  return (
    <>
      <ListBox
        className="figure-palette"
        aria-label={t('tab.add')}
        layout="grid"
        selectionMode="single"
        selectedKeys={tool ? [tool] : []}
        onSelectionChange={take}
      >
        {GROUP_IDS.map((group) => (
          <ListBoxSection key={group}>
            <Header className="kicker">{t(`group.${group}`)}</Header>
            {FIGURE_GROUPS[group].map((figure) => (
              <ListBoxItem key={figure} id={figure} className="figure" textValue={nameOf(figure)}>
                <FigurePicture figure={figure} />
                <span>{nameOf(figure)}</span>
              </ListBoxItem>
            ))}
          </ListBoxSection>
        ))}
      </ListBox>
      {tool === 'vertex' && <AutomaticVertices />}
    </>
  );
}
