"use strict";(()=>{var[a,i]=[document.currentScript.src,Date.now()],n,o=e=>new URL(`${e}?${i}`,a).href,l=async e=>{let t=Object.values(n[e]),r=t.find(s=>s.loaded)??t[0];if(!r)throw new Error(`This Jupyter lacks ${e}.`);
return(await r.get())()};globalThis._JUPYTERLAB??={};globalThis._JUPYTERLAB.tableodds={init(e){n=e},async get(){let{makePlugin:e}=await import(o("plugin.js")),t=await e(o,l);return()=>({__esModule:!0,
default:t})}};})();
