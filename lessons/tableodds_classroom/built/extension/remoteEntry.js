"use strict";(()=>{var[a,i]=[document.currentScript.src,Date.now()],r,n=e=>new URL(`${e}?${i}`,a).href,d=async e=>{let t=Object.values(r[e]),o=t.find(s=>s.loaded)??t[0];if(!o)throw new Error(`This Jupyter lacks ${e}.`);
return(await o.get())()};globalThis._JUPYTERLAB??={};globalThis._JUPYTERLAB.tableodds={init(e){r=e},async get(){let{makePlugin:e}=await import(n("plugin.js")),t=await e(n,d);return()=>({__esModule:!0,
default:t})}};})();
