// play-a-room.js URL: plays a whole match in a room of the server there, and prints its record.
import { playAsDocumented } from "../support/released-client.js";

const { match } = await playAsDocumented(process.argv[2], process.env.DOMINOES_PASSWORD);
console.log(JSON.stringify(match.record));
