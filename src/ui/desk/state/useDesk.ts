import { createContext, use, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { type Aid, AIDS, underAssignment } from '../../../game/alligator/plan/assignment';
import { faultsOf } from '../../../game/alligator/plan/faults';
import { type Leg, legsOf } from '../../../game/alligator/plan/legs';
import { openingPlan } from '../../../game/alligator/plan/newPlan';
import { type Omissions, omissionsOf } from '../../../game/alligator/plan/omissions';
import type { RouteId } from '../../../game/alligator/plan/plan';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import type { InputError } from '../../../game/core/inputError';
import type { DeskLink, Enclosures } from './deskLink';
import { draftDrawer, sharedDrawer } from './drafts';
import { createPlanStore, type PlanState } from './planStore';

export const TABS = ['briefing', 'details', 'plan', 'path', 'team'] as const;
export type TabId = (typeof TABS)[number];

/** All that the parts of the desk share. Its plan has the assignment's conditions laid over it. */
export interface DeskState extends PlanState, Enclosures {
  theatre: Theatre;
  link: DeskLink;
  aids: readonly Aid[];
  /** They have no warnings if the assignment allows none. */
  legs: Leg[];
  faults: InputError[];
  omissions: Omissions;
  /** The number of a waypoint, or 0 for the release point. */
  selected: number | null;
  select: (number: number | null) => void;
  /** The route that a click on the chart adds to. */
  route: RouteId;
  chooseRoute: (route: RouteId) => void;
  tab: TabId;
  showTab: (tab: TabId) => void;
  /** Courses, speeds over the ground and times are left for the students to work out. */
  isWorksheet: boolean;
  setWorksheet: (isOn: boolean) => void;
  isTableOpen: boolean;
  setTableOpen: (isOpen: boolean) => void;
}

export const DeskContext = createContext<DeskState | null>(null);

export function useDesk(): DeskState {
  const desk = use(DeskContext);
  if (!desk) {
    throw new Error('Use this inside <Desk>.');
  }
  return desk;
}

export function useDeskState(theatre: Theatre, link: DeskLink, enclosures: Enclosures): DeskState {
  const { shared, assignment } = enclosures;
  const [store] = useState(() =>
    createPlanStore(
      shared ? sharedDrawer(shared) : draftDrawer(link.id),
      shared ?? openingPlan(theatre),
    ),
  );
  const history = useStore(store);
  const { catchUp } = history;
  useEffect(() => {
    window.addEventListener('storage', catchUp);
    return () => window.removeEventListener('storage', catchUp);
  }, [catchUp]);
  const aids = assignment?.aids ?? AIDS;
  const forecast = useMemo(() => {
    const plan = assignment ? underAssignment(history.plan, assignment) : history.plan;
    const legs = legsOf(theatre, plan).map((leg) =>
      aids.includes('warnings') ? leg : { ...leg, warnings: [] },
    );
    return { plan, legs, faults: faultsOf(theatre, plan), omissions: omissionsOf(theatre, plan) };
  }, [theatre, history.plan, assignment, aids]);
  const { legs, omissions } = forecast;

  const [selected, select] = useState<number | null>(null);
  const [tab, showTab] = useState<TabId>(legs.length > 0 ? 'path' : 'briefing');
  const [wantsWorksheet, setWorksheet] = useState(false);
  const [isTableOpen, setTableOpen] = useState(false);
  // The pen turns homewards by itself after the last attack. A choice of route holds until it does.
  const hasAttacked = omissions.targets === 0 && legs.some(({ to }) => to.target);
  const likely: RouteId = hasAttacked ? 'returnRoute' : 'attackRoute';
  const [choice, setChoice] = useState<{ route: RouteId; against: RouteId } | null>(null);
  if (choice && choice.against !== likely) {
    setChoice(null);
  }
  return {
    ...history,
    ...enclosures,
    ...forecast,
    theatre,
    link: { ...link, difficulty: assignment?.difficulty ?? link.difficulty },
    aids,
    selected: selected !== null && selected <= legs.length ? selected : null,
    select,
    route: choice?.route ?? likely,
    chooseRoute: (route) => setChoice({ route, against: likely }),
    tab,
    showTab,
    isWorksheet: wantsWorksheet || !aids.includes('answers'),
    setWorksheet,
    isTableOpen,
    setTableOpen,
  };
}
