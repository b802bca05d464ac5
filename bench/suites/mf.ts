import { splitFiles } from "../inputs.ts";
import { peer } from "../peers.ts";
import { program, typical } from "../process.ts";
import { peerRmse, train } from "../study.ts";
import { duration, markdownTable, memory, speedUp } from "../table.ts";

/** The first does just enough to reach the peer's own RMSE. */
const MATCHES = [
  { specs: ["mf:effort=fast,epochs=9", "mf"], factors: "32", epochs: "15" },
  { specs: ["mf:effort=best"], factors: "64", epochs: "20" },
];

/** What the peer's script does. `train` also explores the data, checks the split and resamples the errors. */
const SAME_JOB = `
  const [{ readRatings }, { fit, parseSpec }] = await Promise.all([library("ingest"), library("models")]);
  const [training, validation, spec] = process.argv.slice(1);
  const model = await fit(await readRatings(training), parseSpec(spec));
  const { data } = await readRatings(validation);
  const squares = model.predictAll(data).reduce((total, value, row) => total + (value - data.ratings[row]) ** 2, 0);
  console.log(Math.sqrt(squares / data.ratings.length));`;

export async function mf(): Promise<string> {
  const [training, validation] = await splitFiles("ml-10m");
  const rows = MATCHES.flatMap(({ specs, factors, epochs }) => {
    const libmf = peer("recosystem.R", training, validation, factors, epochs);
    return specs.map((spec) => {
      const command = train([training, "--validation", validation], spec);
      const library = typical(() => program(SAME_JOB, training, validation, spec));
      return [
        `\`${spec}\``,
        command.rmse.toFixed(4),
        `${duration(command.seconds)} / ${duration(library.seconds)}`,
        memory(command),
        `${factors} factors, ${epochs} epochs`,
        peerRmse(libmf),
        duration(libmf?.seconds),
        `${speedUp(command, libmf)} / ${speedUp(library, libmf)}`,
      ];
    });
  });
  const times = "`train` / library";
  return markdownTable(["Model", "RMSE", times, "Memory", "LIBMF", "Its RMSE", "Its time", "Speed-up"], rows);
}
