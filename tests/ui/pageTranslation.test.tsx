// @vitest-environment jsdom
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PLAYING, renderApp } from '../support/renderApp';

/** As Chrome does it: each text node gives way to a font element. */
function translate(element) {
  for (const node of Array.from(element.childNodes)) {
    if (node instanceof Text) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    } else {
      translate(node);
    }
  }
}

test('a line that names keys follows its language after the browser has translated it', async () => {
  const state = { ...PLAYING, hint: { key: 'voyage:hint.fire', box: null } };
  const { strings } = renderApp('#/sail/training-diver', { state });
  const hint = screen.getByRole('complementary');
  expect(hint).toHaveTextContent('You are clear');
  translate(document.body);
  await act(() => strings.changeLanguage('de'));
  expect(hint).toBeInTheDocument();
  expect(hint).not.toHaveTextContent('You are clear');
});
