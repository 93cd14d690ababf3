const list = (text: string): string[] => text.trim().split(/\s+/);

/** Words of English, and keywords, that are too common to tell one piece of code from another. */
export const stopWords: ReadonlySet<string> = new Set(
  list(`
    about after again all also am an and any are as at be because been before being between both but by can could did do
    does doing done each else for from had has have he her here him his how if in into is it its itself just let may me
    might more most must my no nor not of off on once only onto or other our out over own same shall she should so some
    such than that the their them then there these they this those through thus to too under until up upon us very via
    was we were what when where whether which while who whom whose why will with within without would you your
    const var function return returns param void public private protected readonly static undefined true false self def
    func fn pub val fun`),
);

/** Words with which people ask about code, whatever the code is about. */
export const askingWords: ReadonlySet<string> = new Set(
  list(`
    actually become becomes code come comes decide decided decides defined down end ends exactly explain get gets getting
    give go goes happen happening happens implemented instead look looks make makes making one ones part place please put
    really responsible see show someone something take takes tell thing things trace treat treats turn turned turns use
    used uses using versus vs want way work worked works`),
);

/** The forms that a stemmer cannot bring back to their verb or noun. */
export const irregularForms: ReadonlyMap<string, string> = new Map(
  list(`
    began:begin begun:begin bound:bind broke:break broken:break brought:bring built:build caught:catch children:child
    chose:choose chosen:choose drawn:draw drew:draw found:find froze:freeze frozen:freeze gave:give given:give grew:grow
    grown:grow held:hold hid:hide hidden:hide indices:index kept:keep known:know lost:lose made:make matrices:matrix
    overridden:override paid:pay ran:run rebuilt:rebuild rethrown:rethrow rewritten:rewrite seen:see sent:send
    shown:show shrunk:shrink slept:sleep spent:spend taken:take threw:throw thrown:throw told:tell took:take
    vertices:vertex woke:wake written:write wrote:write added:add adding:add aliases:alias aliased:alias statuses:status
    colour:color colours:color behaviour:behavior centre:center dialogue:dialog licence:license`).map(
    (pair) => pair.split(":") as [string, string],
  ),
);
