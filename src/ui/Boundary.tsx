import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../locales/describeError';
import { LINKS } from './links';
import { Action } from './parts/Action';
import { Page } from './parts/Page';

function Mishap({ error }: { error: unknown }) {
  const { t, i18n } = useTranslation();
  return (
    <Page width="narrow" title={t('mishap')} backTo={LINKS.title}>
      <div className="form">
        <p role="alert">{describeError(i18n, error)}</p>
        <Action isMain onPress={() => location.reload()}>
          {t('retry')}
        </Action>
      </div>
    </Page>
  );
}

interface Props {
  /** Going anywhere else tries again. */
  place: string;
  children: ReactNode;
}

interface State {
  place: string;
  caught: { error: unknown } | null;
}

/** Turns a screen that throws, or fails to load, into a message and a way back. */
export class Boundary extends Component<Props, State> {
  override state: State = { place: this.props.place, caught: null };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ place }: Props, state: State): State {
    return place === state.place ? state : { place, caught: null };
  }

  override render(): ReactNode {
    return this.state.caught ? <Mishap error={this.state.caught.error} /> : this.props.children;
  }
}
