import { Route, Switch } from 'wouter';
import { LanguageRoute } from './language/LanguageRoute';
import { MissionRoute } from './mission/MissionRoute';
import { BadLink } from './screens/BadLink';
import { BriefingRoute } from './screens/Briefing';
import { ChangeKeys } from './screens/ChangeKeys';
import { Help } from './screens/Help';
import { Missions } from './screens/Missions';
import { Settings } from './screens/Settings';
import { Title } from './screens/Title';

export function App() {
  return (
    <Switch>
      <Route path="/" component={Title} />
      <Route path="/missions" component={Missions} />
      <Route path="/settings" component={Settings} />
      <Route path="/help" component={Help} />
      <Route path="/keys" component={ChangeKeys} />
      <Route path="/language" component={LanguageRoute} />
      <Route path="/briefing/:id">{({ id }) => <BriefingRoute id={id} />}</Route>
      <Route path="/play/:id">{({ id }) => <MissionRoute id={id} isDemo={false} />}</Route>
      <Route path="/demo/:id">{({ id }) => <MissionRoute id={id} isDemo />}</Route>
      <Route>
        <BadLink fault="page" found="" />
      </Route>
    </Switch>
  );
}
