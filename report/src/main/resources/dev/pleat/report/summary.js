// What a lead reads first: the figures, the failures and the requirements; and the code's coverage.

const STAGES = ['purposes', 'feasible', 'selected', 'tests'];
const FAILURES_SHOWN = 5;
const hasFailed = test => test.verdict === 'fail' || test.verdict === 'flaky';
const sum = values => values.reduce((a, b) => a + b, 0);

function heading({ title, assessment, stopped, strangers, undecided, firstUndecided }) {
  const warning = (style, text) => html('p', { class: `warning ${style}`, role: 'alert' }, text);
  return html('header', {},
    html('h1', {}, title),
    note(assessment ? `Pleat report on the coverage of ${assessment.coverage}` : 'Pleat report on a run'),
    strangers > 0 && warning('fail', `${counted(strangers, 'result')} left out: no test here has that id and those steps. `
      + 'The results are of another suite, or of this one before it changed. Run it again.'),
    assessment?.stale > 0 && warning('fail', `The specification no longer agrees with ${counted(assessment.stale, 'test')}.`),
    stopped !== '' && warning('fail', `The run stopped early: ${stopped}`),
    assessment?.whole === false && warning('uncovered',
      'The specification is too large to list all its goals. These come from its classes of states.'),
    undecided > 0 && warning('uncovered', `${counted(undecided, 'purpose')} stayed undecided, so the suite is incomplete:`),
    firstUndecided.map(purpose => html('p', {}, html('code', {}, purpose))));
}

const figure = (value, text, style = '') =>
  html('div', { class: 'figure' }, html('b', { class: style }, value), html('small', {}, text));

function verdictFigure(tests) {
  const ended = verdict => tests.filter(test => test.verdict === verdict).length;
  if (ended('unrun') === tests.length) return figure('–', `no verdict: ${number(tests.length)} not run`, 'uncovered');
  const others = ['flaky', 'pass', 'inconclusive', 'unrun'].filter(ended)
    .map(verdict => `${number(ended(verdict))} ${VERDICTS.get(verdict)}`);
  return figure(number(ended('fail')), ['failed', ...others].join(', '), ended('fail') ? 'fail' : ended('flaky') ? 'flaky' : '');
}

function figures({ assessment, code, tests, wasRun, undecided }) {
  const met = assessment?.requirements.filter(each => wasRun ? each.verdict === 'pass' : isTested(each));
  return html('div', { class: 'figures' },
    wasRun && verdictFigure(tests),
    assessment?.requirements.length > 0 && figure(`${number(met.length)} of ${number(assessment.requirements.length)}`,
      wasRun ? 'requirements pass' : 'requirements have tests'),
    assessment && figure(assessment.total ? percent(assessment.covered, assessment.total) : '–',
      `${number(assessment.covered)} of ${counted(assessment.total, assessment.kinds.length === 1 ? assessment.kinds[0].name : 'goal')} covered`),
    code && figure(code.allBranches ? percent(code.branches, code.allBranches) : '–',
      `${number(code.branches)} of ${number(code.allBranches)} branches taken`),
    figure(number(tests.length), `${tests.length === 1 ? 'test' : 'tests'}, of ${counted(sum(tests.map(test => test.steps.length)), 'step')}`),
    undecided > 0 && figure(number(undecided), 'undecided', 'uncovered'));
}

function failureSection({ findings, tests }) {
  if (findings.length) {
    return section('Failures', 'Each distinct failure, with the shortest way to it that was found.', findings.map(finding =>
      html('div', { class: 'finding' },
        html('code', { class: 'fail' }, finding.headline),
        html('pre', { tabindex: 0 }, finding.steps),
        html('small', {}, `${counted(finding.tests, 'test')}: `, finding.ids.map(id => [testLink(id), ' '])))));
  }
  const groups = [...groupBy(tests.filter(hasFailed), test => JSON.stringify([test.seen, test.allowed])).values()];
  return groups.length > 0 && section('Failures', 'Tests that saw the same where they allow the same are one line.',
    html('div', {}, groups.slice(0, FAILURES_SHOWN).map(([first, ...more]) => html('div', { class: 'row' },
      testLink(first.id), html('div', {}, deviationOf(first)), html('small', {}, counted(1 + more.length, 'test'))))),
    groups.length > FAILURES_SHOWN && html('a', { href: '#test-status=fail' }, `${number(groups.length - FAILURES_SHOWN)} more`));
}

const isTested = ({ marks }) => marks.length > 0 && marks.every(mark => mark.tests > 0);
const REQUIREMENT_STYLES = new Map([
  ['fail', 'fail'], ['fails later', 'flaky'], ['no test', 'uncovered'], ['not reached', 'uncovered'],
  ['inconclusive', 'inconclusive'], ['not run', 'unrun'], ['partly tested', 'uncovered'], ['pass', 'pass'],
  ['has tests', 'covered']]);

function requirementSection({ requirements }, wasRun) {
  if (!requirements.length) return null;
  const statusOf = each => wasRun || !isTested(each) ? each.verdict : 'has tests';
  const byStatus = groupBy(requirements, statusOf);
  const present = [...REQUIREMENT_STYLES.keys()].filter(status => byStatus.has(status));
  return section('Requirements', 'The worst first. Each is at best as good as the worst of its transitions and schemas.', searchableList({
    noun: 'requirement',
    hint: 'Search the requirements',
    items: present.flatMap(status => byStatus.get(status)),
    groups: present.map(status => [status, `${status} (${number(byStatus.get(status).length)})`]),
    groupOf: statusOf,
    matcher: inText(each => `${each.id} ${each.text} ${statusOf(each)}${each.verdict === 'fail' ? 'ed' : ''} ${each.marks.map(mark => mark.text)}`),
    row: each => html('div', { class: 'row wide' },
      html('b', { class: REQUIREMENT_STYLES.get(statusOf(each)) }, statusOf(each)),
      html('div', {}, html('b', {}, each.id), ` ${each.text}`,
        each.marks.map(mark => note(`${mark.text}: ${counted(mark.tests, 'test')}${wasRun && mark.tests ? `, ${mark.ending}` : ''}`)),
        each.unchecked && note(each.unchecked),
        !each.marks.length && note('No transition or schema names it.')),
      each.test && testLink(each.test)),
  }).element);
}

function codeSection({ methods, allMethods, gaps }) {
  const statusOf = gap => gap.hasRun ? 'branches never taken' : 'never run';
  return section('Code', `${number(methods)} of ${counted(allMethods, 'method')} have run.`, gaps.length > 0 && searchableList({
    noun: 'method',
    hint: 'Search the methods with gaps',
    items: gaps.toSorted((a, b) => b.missed - a.missed),
    matcher: inText(gap => `${gap.method} ${statusOf(gap)}`),
    row: gap => html('div', { class: 'row' },
      html('span', { class: 'uncovered' }, statusOf(gap)),
      html('div', {}, html('code', {}, gap.method), gap.lines.length > 0 && note(`line ${gap.lines.join(', ')}`)),
      html('small', {}, `${number(gap.missed)} missed`)),
  }).element);
}

function bar(name, share, value) {
  const filled = html('div', {});
  filled.style.width = `${100 * share}%`;
  return [html('small', {}, name), html('div', { class: 'track' }, filled), value];
}

/** A count is a string of digits, which may be past the range of numbers, or empty if not known. */
function funnel({ schema, counts }) {
  const magnitude = digits => Math.log10(Number(digits.slice(0, 15)) + 1) + Math.max(0, digits.length - 15);
  const spelled = digits => digits.length > 9
    ? `${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`
    : number(Number(digits));
  const widest = largest(counts.map(magnitude)) || 1;
  return html('div', {}, html('h3', {}, schema), html('div', { class: 'stages' }, counts.map((count, stage) =>
    bar(STAGES[stage], magnitude(count) / widest,
      count ? html('span', { title: count }, spelled(count)) : html('small', {}, 'not counted')))));
}

function funnelSection({ funnels }) {
  return section('Schemas', 'From purposes to tests, on a logarithmic scale.',
    funnels.length ? html('div', { class: 'funnels' }, funnels.map(funnel)) : note('No schema gave these tests.'));
}
