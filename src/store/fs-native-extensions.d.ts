// The package ships no types. It is held at 1.5.0 because 1.6 crashes Node 20.
declare module 'fs-native-extensions' {
  export function tryLock(fd: number): boolean;
}
