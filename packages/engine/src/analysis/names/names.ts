/** What Life users call things. The commonest are here, and the rest load when first wanted. */
import { divisorsOf } from "../motion/motion.ts";

/** By apgcode: still lifes, then oscillators, then ships, the commonest first. */
export const NAMES: ReadonlyMap<string, string> = new Map([
  ["xs4_33", "block"],
  ["xs6_696", "beehive"],
  ["xs7_2596", "loaf"],
  ["xs5_253", "boat"],
  ["xs6_356", "ship"],
  ["xs4_252", "tub"],
  ["xs8_6996", "pond"],
  ["xs7_25ac", "long boat"],
  ["xs12_g8o653z11", "ship-tie"],
  ["xs6_25a4", "barge"],
  ["xs14_g88m952z121", "half-bakery"],
  ["xs8_69ic", "mango"],
  ["xs7_178c", "eater 1"],
  ["xs8_25ak8", "long barge"],
  ["xs6_39c", "aircraft carrier"],
  ["xs14_69bqic", "paperclip"],
  ["xs8_35ac", "long ship"],
  ["xs9_31ego", "integral sign"],
  ["xs8_3pm", "shillelagh"],
  ["xs10_g8o652z01", "boat-tie"],
  ["xs6_bd", "snake"],
  ["xs14_g88b96z123", "big S"],
  ["xs16_g88m996z1221", "bi-pond"],
  ["xs9_178ko", "trans-boat with tail"],
  ["xs11_g8o652z11", "boat tie ship"],
  ["xs9_4aar", "hat"],
  ["xs10_35ako", "very long ship"],
  ["xs9_25ako", "very long boat"],
  ["xs8_178k8", "tub with tail"],
  ["xs12_raar", "table on table"],
  ["xs18_rhe0ehr", "dead spark coil"],
  ["xs8_312ko", "canoe"],
  ["xs16_j1u0696z11", "beehive on dock"],
  ["xs14_6970796", "cis-mirrored bun"],
  ["xs15_354cgc453", "moose antlers"],
  ["xs10_32qr", "block on table"],
  ["xs14_j1u066z11", "block on dock"],
  ["xs16_69egmiczx1", "scorpion"],
  ["xs10_178kk8", "beehive with tail"],
  ["xs17_2ege1ege2", "twin hat"],
  ["xs10_69ar", "loop"],
  ["xs7_3lo", "long snake"],
  ["xs14_69bo8a6", "fourteener"],
  ["xs14_39e0e93", "bookends"],
  ["xs9_178kc", "cis-boat with tail"],
  ["xs11_g0s453z11", "elevener"],
  ["xs11_ggm952z1", "trans-loaf with tail"],
  ["xs10_3542ac", "long integral"],
  ["xs10_g8ka52z01", "very long barge"],
  ["xs9_g0g853z11", "long canoe"],
  ["xs9_312453", "long shillelagh"],
  ["xs8_32qk", "hook with tail"],
  ["xs8_31248c", "very long snake"],
  ["xs10_4al96", "loaf siamese barge"],
  ["xs12_4alla4", "honeycomb"],
  ["xs13_2ege1e8", "sesquihat"],
  ["xs14_1no3tg", "sidewalk"],
  ["xs20_178kai3z311w32", "spiral"],
  ["xs20_g8861688gz01168611", "small lake"],
  ["xs19_4aar0rbzx121", "eater 2"],
  ["xs26_69p6o8gzcijc321", "Mickey Mouse"],
  ["xs14_6is079c", "cis-rotated bookend"],
  ["xs20_3lkkl3z32w23", "mirrored dock"],
  ["xs12_330f96", "block on cap"],
  ["xs10_358gkc", "cis-shillelagh"],
  ["xs14_69e0eic", "trans-mirrored bun"],
  ["xs12_330fho", "trans-block on long bookend"],
  ["xs10_g0s252z11", "prodigal"],
  ["xs14_39e0eic", "trans-bookend and bun"],
  ["xs14_39e0e96", "cis-bookend and bun"],
  ["xs12_178c453", "eater head siamese eater tail"],
  ["xs11_2530f9", "cis-boat on table"],
  ["xs11_2560ui", "trans-boat on table"],
  ["xs12_3hu066", "cis-block on long bookend"],
  ["xs13_g88m96z121", "beehive at loaf"],
  ["xs14_g8o0e96z121", "trans-rotated bun"],
  ["xs15_j1u06a4z11", "cis-boat on dock"],
  ["xs10_1784ko", "claw with tail"],
  ["xs9_25a84c", "tub with long tail"],
  ["xs15_3lkm96z01", "bee hat"],
  ["xs10_0drz32", "broken snake"],
  ["xs8_rr", "bi-block"],
  ["xs24_y1696z2552wgw2552zy1343", "honey farm"],
  ["xs28_g88m952g8gz1218kid221", "bakery"],
  ["xs24_g8o653wggz11wokc321", "fleet"],
  ["xs16_0ggydgj3zop1yd11", "blockade"],
  ["xp2_7", "blinker"],
  ["xp2_7e", "toad"],
  ["xp2_318c", "beacon"],
  ["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"],
  ["xp15_4r4z4r4", "pentadecathlon"],
  ["xp2_2a54", "clock"],
  ["xp2_31ago", "bipole"],
  ["xp2_g0k053z11", "tripole"],
  ["xp2_0g0k053z32", "quadpole"],
  ["xp2_rhewehr", "spark coil"],
  ["xp2_g8gid1e8z1226", "great on-off"],
  ["xp4_37bkic", "mold"],
  ["xp3_695qc8zx33", "jam"],
  ["xp4_ssj3744zw3", "mazing"],
  ["xp8_gk2gb3z11", "figure eight"],
  ["xp8_g3jgz1ut", "blocker"],
  ["xp6_ccb7w66z066", "unix"],
  ["xp14_j9d0d9j", "tumbler"],
  ["xp5_idiidiz01w1", "octagon 2"],
  ["xp5_3pmwmp3zx11", "fumarole"],
  ["xp3_4hh186z07", "caterer"],
  ["xp8_4b23021eaz57840c4d2", "Kok's galaxy"],
  ["xp30_w33z8kqrqk8zzzx33", "trans-queen bee shuttle"],
  ["xp30_w33z8kqrqk8zzzw33", "cis-queen bee shuttle"],
  ["xp30_32aczw8kqrqk8zzzy033", "queen bee shuttle"],
  ["xp46_66w33y133w66zzzx3547x7453zzy033", "twin bees shuttle"],
  ["xp8_wgovnz234z33", "Coe's p8"],
  ["xp144_33y18kk8yb33zy8equzy9757wggzccyb1221y1cc", "Achim's p144"],
  ["xp16_g8cgx7964z1110gy08kkczw1347y01", "Achim's p16"],
  ["xp16_om999e0e999mozx8kc0ck8", "Rich's p16"],
  ["xp4_gg0g88bbgz11078c9a7066zy033", "pinwheel"],
  ["xp2_882030kgz010602", "phoenix 1"],
  ["xp2_31egge13", "test tube baby"],
  ["xp2_318c0f9", "cis-beacon on table"],
  ["xp2_wbq23z32", "trans-beacon on table"],
  ["xp2_s01110szw222", "traffic light"],
  ["xp2_ggg07y270gggzy0ey2e", "interchange"],
  ["xq4_153", "glider"],
  ["xq4_6frc", "lightweight spaceship"],
  ["xq4_27dee6", "middleweight spaceship"],
  ["xq4_27deee6", "heavyweight spaceship"],
  ["xq7_3nw17862z6952", "loafer"],
  ["xq10_o5995ozes88sezw33", "copperhead"],
  ["xq7_7dfxg88gxfd7zw123u2222u321", "weekender"],
  ["xq3_mhqkzarahh0heezdhb5", "dart"],
  ["xq3_3u0228mc53bgzof0882d6koq1", "turtle"],
  ["xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421", "spider"],
  ["xq16_gcbgzvgg826frc", "Coe ship"],
  ["xq12_fh1i0i1hfzw8sms8zxfjf", "Schick engine"],
  ["xq4_027deee6z4eqscc6", "sidecar"],
  ["xq4_0oorxroozdjio404oijd", "x66"],
  ["xq4_3518ow8c4624zwgc2e0kt288zw33", "Canada goose"],
  ["xq4_gx18nj88gz662p6401w1eck0gzy0112e68y16jv8zy51675c6", "big glider"],
  ["xq4_go217z1b6koox84szy323", "crab"],
  ["xq7_ggg0774wguez1130g06mgcc403ju4y1ooz03331oo31gy112w62ec0ac4zy213111igzy4cc0j6mzy831", "lobster"],
  ["xq10_ss1w1ssz0gommogz0r1gg1rzw5445", "fireship"],
]);

const LONGEST_SPELT_CODE = 40;
/** Gliders, the standard ships and the usual ash all have populations that repeat in this many generations. */
const DEBRIS_PERIOD = 4;

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A short code is its own key. A long one keeps its prefix, and a hash stands for its cells. */
export function keyOfCode(apgcode: string): string {
  return apgcode.length <= LONGEST_SPELT_CODE ? apgcode : `${apgcode.split("_", 1)[0]}~${hashOf(apgcode)}`;
}

/** Where to start a cycle of words for it to sort first, in linear time. */
function firstRotationOf(words: readonly string[]): number {
  const { length } = words;
  let [best, rival] = [0, 1];
  for (let same = 0; rival < length && same < length; same++) {
    const [a, b] = [words[(best + same) % length], words[(rival + same) % length]];
    if (a === b) continue;
    if (a < b) rival += same + 1;
    else [best, rival] = [Math.max(rival, best + same + 1), Math.max(rival, best + same + 1) + 1];
    same = -1;
  }
  return best;
}

/**
 * The rhythm of a population, whatever the phase. For something that grows it is the gain over four generations,
 * which does not depend on how much has been fired or left behind.
 */
export function keyOfPopulations(populations: readonly (number | bigint)[], period: number): string {
  const counts = populations.map(Number);
  const grows = counts[period] !== counts[0];
  const beats = counts
    .slice(0, period)
    .map((count, t) => (grows ? counts[t + DEBRIS_PERIOD] - count : count));
  const least = divisorsOf(period).find((gap) => beats.every((beat, t) => beat === beats[t % gap]))!;
  const cycle = beats.slice(0, least);
  // The cycle is spelt from that one of its lowest beats which gives the first text in the alphabet.
  const lowest = cycle.reduce((a, b) => Math.min(a, b));
  const starts = cycle.flatMap((beat, t) => (beat === lowest ? [t] : []));
  const twice = [...cycle, ...cycle];
  const bars = starts.map((t, i) => `${twice.slice(t, (starts[i + 1] ?? starts[0] + least) + 1)},`);
  const start = starts[firstRotationOf(bars)];
  return `${grows ? "grows" : "repeats"}${least}~${hashOf(twice.slice(start, start + least).join())}`;
}

let listed: Promise<ReadonlyMap<string, string>> | undefined;

export function loadNameList(): Promise<ReadonlyMap<string, string>> {
  return (listed ??= import("./name-list.ts").then(
    ({ NAME_LIST }) => new Map([...NAME_LIST.matchAll(/^(\S+) (.+)$/gm)].map(([, key, name]) => [key, name])),
  ));
}

export interface Names {
  /** The name that an object with this code has in Life. */
  ofCode(apgcode: string): string | null;
  /**
   * The name of a gun, a puffer or a giant, which has no cells in its code. `populations` are of `period` + 4
   * generations in a row, in the steady state. Any multiple of the true period will do.
   */
  ofPopulations(populations: readonly (number | bigint)[], period: number): string | null;
}

export async function loadNames(): Promise<Names> {
  const list = await loadNameList();
  return {
    ofCode: (apgcode) => NAMES.get(apgcode) ?? list.get(keyOfCode(apgcode)) ?? null,
    ofPopulations: (populations, period) => list.get(keyOfPopulations(populations, period)) ?? null,
  };
}

export const nameOf = async (apgcode: string): Promise<string | null> =>
  NAMES.get(apgcode) ?? (await loadNames()).ofCode(apgcode);

export const nameByPopulations = async (
  populations: readonly (number | bigint)[],
  period: number,
): Promise<string | null> => (await loadNames()).ofPopulations(populations, period);
