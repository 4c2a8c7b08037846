// The screens and sheets of what is kept on this device. No link that is sent leads to them.
export { openBackup } from "./backup";
export { friendsScreen } from "./friends/friends";
export { modeRecordsScreen } from "./mode-records";
export { showOpenSheet } from "./open";
export { recordsScreen } from "./records";
export { openSettings } from "./settings";
