// The part of the npm package that the benchmark calls; it ships no types.
declare module "klotski" {
  export default class Klotski {
    solve(game: object): { step: number }[];
  }
}
