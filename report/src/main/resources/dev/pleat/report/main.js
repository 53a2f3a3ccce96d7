// Names the columns of the tables that ReportJson writes, and puts the page together.

function readAssessment(data, words) {
  const kinds = data.kinds.map(([name, covered, total]) => ({ name, covered, total }));
  return {
    ...data,
    kinds,
    covered: sum(kinds.map(kind => kind.covered)),
    total: sum(kinds.map(kind => kind.total)),
    statuses: new Map(data.statuses),
    causes: data.causes.map(([status, reason, remedy, goals]) =>
      ({ status, reason, remedy, goals: goals.map(([kind, text, place]) => ({ kind: words[kind], text, place: words[place] })) })),
    requirements: data.requirements.map(([id, text, verdict, test, marks, unchecked]) =>
      ({ id, text, verdict, test, unchecked, marks: marks.map(([what, tests, ending]) => ({ text: what, tests, ending })) })),
    funnels: data.funnels.map(([schema, counts]) => ({ schema, counts })),
    arrows: data.arrows.map(([source, target, label, status, place]) => ({ source, target, label, status, place })),
  };
}

function readCode({ figures: [branches, allBranches, methods, allMethods], gaps }) {
  return { branches, allBranches, methods, allMethods, gaps: gaps.map(([method, hasRun, missed, lines]) => ({ method, hasRun, missed, lines })) };
}

function readReport() {
  const data = JSON.parse(document.getElementById('data').textContent);
  const { words } = data;
  return {
    ...data,
    assessment: data.assessment && readAssessment(data.assessment, words),
    code: data.code && readCode(data.code),
    findings: data.findings.map(([headline, steps, tests, ids]) => ({ headline, steps, tests, ids })),
    steps: data.steps.map(([text, instance, direction, allowed]) => ({ text, instance, direction, allowed })),
    tests: data.tests.map(([id, schema, purpose, steps, reached, then, verdict, tookDetour, at = -1, allowed, seen]) => ({
      id, schema, purpose, steps, reached, at, tookDetour,
      then: words[then], verdict: words[verdict] ?? 'unrun', allowed: words[allowed], seen: words[seen],
    })),
  };
}

const report = readReport();
const { assessment } = report;
document.title = `${report.title} · Pleat report`;
fill(document.querySelector('main'), {}, [
  heading(report),
  figures(report),
  failureSection(report),
  assessment && [
    requirementSection(assessment, report.wasRun),
    goalSection(assessment),
    specificationSection(assessment),
    html('div', { class: 'pair' }, plotSection(assessment), funnelSection(assessment)),
  ],
  report.code && codeSection(report.code),
  testSection(report),
]);
