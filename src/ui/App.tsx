import { Suspense, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { listenToMenuArrows } from '../game/input/arrowMenus';
import { Boundary } from './Boundary';
import { PlayRoute } from './desk/PlayRoute';
import { later } from './later';
import { Logo } from './Logo';
import { Waiting } from './parts/Waiting';
import { BadLink } from './screens/BadLink';
import { Title } from './screens/Title';

// Only the title screen is in the first download.
const Missions = later('Missions', () => import('./screens/Missions'));
const BriefingRoute = later('BriefingRoute', () => import('./screens/Briefing'));
const MissionRoute = later('MissionRoute', () => import('./mission/MissionRoute'));
const CustomBriefing = later('CustomBriefing', () => import('./custom/CustomBriefing'));
const EditorRoute = later('EditorRoute', () => import('./custom/EditorRoute'));
const Patrols = later('Patrols', () => import('./patrol/Patrols'));
const BestsScreen = later('BestsScreen', () => import('./patrol/BestsScreen'));
const ChallengeScreen = later('ChallengeScreen', () => import('./patrol/ChallengeScreen'));
const RaidList = later('RaidList', () => import('./desk/RaidList'));
const Settings = later('Settings', () => import('./screens/Settings'));
const Help = later('Help', () => import('./screens/Help'));
const ChangeKeys = later('ChangeKeys', () => import('./screens/ChangeKeys'));
const Devices = later('Devices', () => import('./screens/Devices'));
const Credits = later('Credits', () => import('./screens/Credits'));
const LanguageScreen = later('LanguageScreen', () => import('./language/LanguageScreen'));
const Cabinet = later('Cabinet', () => import('./library/Cabinet'));
const Saves = later('Saves', () => import('./library/Saves'));
const Replays = later('Replays', () => import('./replay/Replays'));
const ReplayScreen = later('ReplayScreen', () => import('./replay/ReplayScreen'));
const WatchScreen = later('WatchScreen', () => import('./replay/WatchScreen'));
const Profiles = later('Profiles', () => import('./library/Profiles'));
const AssignScreen = later('AssignScreen', () => import('./classroom/assign/AssignScreen'));
const CompareScreen = later('CompareScreen', () => import('./classroom/compare/CompareScreen'));
const Lesson = later('Lesson', () => import('./classroom/lesson/Lesson'));
const PrintRoute = later('PrintRoute', () => import('./classroom/print/PrintScreen'));

export function App() {
  const [path] = useLocation();
  useEffect(() => listenToMenuArrows(), []);
  return (
    <Boundary place={path}>
      <Suspense fallback={<Waiting />}>
        <Switch>
          <Route path="/" component={Title} />
          <Route path="/missions/:set?" component={Missions} />
          <Route path="/patrols/bests" component={BestsScreen} />
          <Route path="/patrols/challenge" component={ChallengeScreen} />
          <Route path="/patrols/:tab?" component={Patrols} />
          <Route path="/alligator" component={RaidList} />
          <Route path="/settings/:tab?" component={Settings} />
          <Route path="/help/:chapter?" component={Help} />
          <Route path="/keys" component={ChangeKeys} />
          <Route path="/devices" component={Devices} />
          <Route path="/credits" component={Credits} />
          <Route path="/language" component={LanguageScreen} />
          <Route path="/medals" component={Cabinet} />
          <Route path="/saves" component={Saves} />
          <Route path="/replays" component={Replays} />
          <Route path="/replay/:id">{({ id }) => <ReplayScreen id={id} />}</Route>
          <Route path="/watch/:id">{({ id }) => <WatchScreen id={id} />}</Route>
          <Route path="/profiles" component={Profiles} />
          <Route path="/assign" component={AssignScreen} />
          <Route path="/compare" component={CompareScreen} />
          <Route path="/lesson" component={Lesson} />
          <Route path="/print/:id">{({ id }) => <PrintRoute id={id} />}</Route>
          <Route path="/editor/:id?">{({ id }) => <EditorRoute id={id} />}</Route>
          <Route path="/briefing/custom" component={CustomBriefing} />
          <Route path="/briefing/:id">{({ id }) => <BriefingRoute id={id} />}</Route>
          <Route path="/play/:id">{({ id }) => <PlayRoute id={id} />}</Route>
          <Route path="/sail/:id">{({ id }) => <MissionRoute id={id} isDemo={false} />}</Route>
          <Route path="/demo/:id">{({ id }) => <MissionRoute id={id} isDemo />}</Route>
          <Route>
            <BadLink fault="page" found="" />
          </Route>
        </Switch>
      </Suspense>
      <Logo />
    </Boundary>
  );
}
